"""Plans, transitions, timers, the weather, and the times for water and medicine."""
