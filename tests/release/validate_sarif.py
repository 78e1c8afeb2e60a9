"""Usage: validate_sarif.py SCHEMA LOG. Prints each violation, and exits with 1 if there is one."""

import json
import pathlib
import re
import sys

import jsonschema

# jsonschema checks URIs only with further packages. These are the characters of RFC 3986.
URI = re.compile(r"([A-Za-z0-9._~:/?#@!$&'()*+,;=-]|%[0-9A-Fa-f]{2})*")


def is_uri(value: object) -> bool:
    return not isinstance(value, str) or URI.fullmatch(value) is not None


def main(*files: str) -> int:
    schema, log = (json.loads(pathlib.Path(file).read_bytes()) for file in files)
    formats = jsonschema.FormatChecker()
    for name in ("uri", "uri-reference"):
        formats.checks(name)(is_uri)
    validator = jsonschema.validators.validator_for(schema)(schema, format_checker=formats)
    errors = list(validator.iter_errors(log))
    for error in errors:
        print("/".join(map(str, error.absolute_path)), error.message)
    return 1 if errors else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
