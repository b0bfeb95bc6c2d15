"""Setting and marking homework in the app."""
