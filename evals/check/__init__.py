"""Does the check stop false sentences, and let true ones through?"""
