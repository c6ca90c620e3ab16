"""The world around the rules: scenes, people, clocks and threads, played from an adventure."""
