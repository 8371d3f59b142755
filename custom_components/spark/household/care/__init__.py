"""Hard moments: fetching an adult, and calming down."""
