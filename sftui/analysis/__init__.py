"""What is worked out by using the rules: odds, an autopilot, simulation, and ready fighters."""
