"""What is kept in files: rule files, and the JSON that people edit by hand."""
