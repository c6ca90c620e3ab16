"""The Nexus: a percentile game of passes, soak and respawning."""
