"""How well, and how quickly, SPARK understands what children say."""
