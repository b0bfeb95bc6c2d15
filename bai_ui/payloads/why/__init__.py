"""The four pictures of why a problem costs what it does. web/why draws each from one payload."""
