"""The design as it is usually built, to measure ours against."""
