class SourceError(Exception):
    """A mistake in the site's sources, worded for whoever made it."""
