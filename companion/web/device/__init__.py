"""The app inside a browser, on Pyodide. static/device/ carries requests to it and keeps its files."""
