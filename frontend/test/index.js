import "./merge.js";
import "./strings.js";
import "./sums.js";
