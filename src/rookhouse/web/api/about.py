"""What a page needs to know about the server, and QR codes for its links."""

import asyncio
import io

from fastapi import APIRouter, Request, Response

from rookhouse import bots
from rookhouse.protocol import limits
from rookhouse.protocol.about import Info, Lengths, QrText
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.names import PHRASES
from rookhouse.store.seating import USUAL_BIDDING
from rookhouse.web.audience import ANYONE, IN_ROOM
from rookhouse.web.context import TheCaller, TheContext
from rookhouse.web.cookies import renew_cookie
from rookhouse.web.json_route import JsonRoute

router = APIRouter(route_class=JsonRoute)


@router.get("/info", dependencies=[ANYONE])
async def info(
    request: Request, response: Response, context: TheContext, caller: TheCaller
) -> Info:
    """The bots, the limits, how others can reach the server, and the caller's room."""
    room, shut_out = None, False
    try:
        access, room = await context.families.arrive(caller)
    except RefusedError as error:
        shut_out = error.code == "closed"
    else:
        if access.device:
            renew_cookie(request, response, access.device)
    return Info(
        levels=bots.TABLE_LEVELS,
        default_level=bots.TABLE_LEVELS[-1],
        bidding=bots.BIDDING,
        default_bidding=USUAL_BIDDING,
        share_url=context.settings.share_url,
        passphrase=bool(context.settings.passphrase),
        phrases=PHRASES,
        limits=Lengths(name=limits.NAME_LENGTH, chat=limits.CHAT_LENGTH, note=limits.NOTE_LENGTH),
        room=room,
        shut_out=shut_out,
    )


@router.post("/qr", response_class=Response, dependencies=[IN_ROOM])
async def qr_code(body: QrText, context: TheContext, caller: TheCaller) -> Response:
    """A QR code, as an SVG image. It is a POST so that a link with a token in it reaches no log."""
    import segno

    context.qr_codes.spend(caller.address)
    code = await asyncio.to_thread(segno.make_qr, body.text)
    image = io.BytesIO()
    code.save(image, kind="svg", light="white", xmldecl=False, omitsize=True)
    return Response(image.getvalue(), media_type="image/svg+xml")
