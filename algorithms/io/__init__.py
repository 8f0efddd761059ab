"""What goes out and comes back: exports, projects, lessons and command lines."""
