"""What all the rest builds on: arrays, compiling, progress, text, options and files."""
