"""Every reader and writer of users' files, and the one record for what is left out."""
