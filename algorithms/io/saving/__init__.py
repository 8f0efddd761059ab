"""Projects and lessons: the formats that users keep."""
