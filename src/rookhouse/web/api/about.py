"""What a page needs to know about the server, and QR codes for its links."""

import asyncio
import io
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import Field

from rookhouse import bots
from rookhouse.protocol import limits
from rookhouse.protocol.names import PHRASES
from rookhouse.protocol.parsing import Incoming
from rookhouse.web.context import TheCaller, TheContext, read_body

router = APIRouter()


@router.get("/info")
async def info(context: TheContext) -> dict[str, Any]:
    """The bots, the limits, and how others can reach the server."""
    return {
        "api": 1,
        "levels": bots.TABLE_LEVELS,
        "default_level": bots.TABLE_LEVELS[-1],
        "share_url": context.settings.share_url,
        "passphrase": bool(context.settings.passphrase),
        "phrases": PHRASES,
        "limits": {
            "name": limits.NAME_LENGTH,
            "chat": limits.CHAT_LENGTH,
            "note": limits.NOTE_LENGTH,
        },
    }


class _Text(Incoming):
    text: str = Field(min_length=1, max_length=500)


@router.post("/qr")
async def qr_code(request: Request, context: TheContext, caller: TheCaller) -> Response:
    """A QR code. It is a POST so that a link with a token in it reaches no log."""
    import segno

    context.qr_codes.spend(caller.address)
    code = await asyncio.to_thread(segno.make_qr, (await read_body(request, _Text)).text)
    image = io.BytesIO()
    code.save(image, kind="svg", light="white", xmldecl=False, omitsize=True)
    return Response(image.getvalue(), media_type="image/svg+xml")
