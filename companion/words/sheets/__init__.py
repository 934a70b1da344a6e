"""What the printed sheets say, worked out from `Rules`. The templates only lay it out."""
