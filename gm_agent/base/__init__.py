"""What every layer may use: errors, settings, limits, progress, metrics and text."""
