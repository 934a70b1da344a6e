"""The Flask app: one blueprint a page. No SQL and no rules of play live here."""
