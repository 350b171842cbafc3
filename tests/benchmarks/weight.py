"""What a first visit downloads."""

import gzip
import re
from urllib.parse import urljoin
from urllib.request import ProxyHandler, Request, build_opener

LINKS = {
    "text/html": r'<(?:link|script|img)\b[^>]*?(?:href|src)="([^"]+)"',
    "text/css": r"""url\(["']?(?!data:|#)([^"')]+)""",
    "text/javascript": r"""(?:import|from) ?["'](\.[^"']+)""",
}


def page_bytes(url, cookie):
    """The page and all that it links to, gzipped, with headers. It counts every font, used or not."""
    opener, waiting, seen, total = build_opener(ProxyHandler({})), [url], {url}, 0
    while waiting:
        address = waiting.pop()
        with opener.open(Request(address, headers={"Cookie": cookie, "Accept-Encoding": "gzip"})) as response:
            body, headers = response.read(), response.headers
        total += len(body) + len(headers.as_bytes())
        if pattern := LINKS.get(headers.get_content_type()):
            text = (gzip.decompress(body) if headers["Content-Encoding"] == "gzip" else body).decode()
            found = {urljoin(address, link) for link in re.findall(pattern, text)} - seen
            seen |= found
            waiting += found
    return total
