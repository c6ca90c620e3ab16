"""Does an old fact reach the narrator?"""
