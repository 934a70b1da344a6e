"""What base.html, the frame of every page, may call."""

from flask import Blueprint

from companion.words import language

blueprint = Blueprint("frame", __name__)
blueprint.add_app_template_global(language.code, "language_code")
