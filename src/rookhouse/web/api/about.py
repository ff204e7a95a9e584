"""What a page needs to know about the server, and QR codes for its links."""

import asyncio
import io

from fastapi import APIRouter, Request, Response

from rookhouse.protocol.about import Info, QrText
from rookhouse.routes.about import arrive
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
    settings = context.settings
    found, device = await arrive(context, caller, settings.share_url, bool(settings.passphrase))
    if device:
        renew_cookie(request, response, device)
    return found


@router.post("/qr", response_class=Response, dependencies=[IN_ROOM])
async def qr_code(body: QrText, context: TheContext, caller: TheCaller) -> Response:
    """A QR code, as an SVG image. It is a POST so that a link with a token in it reaches no log."""
    import segno

    context.qr_codes.spend(caller.address)
    code = await asyncio.to_thread(segno.make_qr, body.text)
    image = io.BytesIO()
    code.save(image, kind="svg", light="white", xmldecl=False, omitsize=True)
    return Response(image.getvalue(), media_type="image/svg+xml")
