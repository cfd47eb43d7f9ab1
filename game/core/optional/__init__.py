"""Optional rules. Each plugs into the turn through `hooks`, or says who writes when."""
