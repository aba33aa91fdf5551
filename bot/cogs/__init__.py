"""Commands, taps and timed work: each cog turns Discord's events into calls on the services."""
