"""What every stage needs: errors, files and units."""
