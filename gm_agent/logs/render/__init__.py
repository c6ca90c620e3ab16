"""A story as Markdown or as a web page. Text from a log stays text in both."""
