"""One blueprint a page. The app registers the `blueprint` of every module here."""
