"""What a page needs to know before all else."""

from rookhouse import bots
from rookhouse.families import page
from rookhouse.protocol import limits
from rookhouse.protocol.about import Info, Lengths
from rookhouse.protocol.access import Caller
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.names import PHRASES
from rookhouse.protocol.rooms import RoomList
from rookhouse.routes.audience import ANYONE
from rookhouse.routes.context import Context, TheCaller, TheContext
from rookhouse.routes.router import Router
from rookhouse.store.seating import USUAL_BIDDING

router = Router()


async def arrive(
    context: Context, caller: Caller, share_url: str | None = None, passphrase: bool = False
) -> tuple[Info, str | None]:
    """The answer to `/info`, and the key of the caller's device if it is a member's."""
    room, device, shut_out = None, None, False
    try:
        access, room = await context.families.arrive(caller)
    except RefusedError as error:
        shut_out = error.code == "closed"
    else:
        device = access.device
    info = Info(
        levels=bots.TABLE_LEVELS,
        default_level=bots.TABLE_LEVELS[-1],
        bidding=bots.BIDDING,
        default_bidding=USUAL_BIDDING,
        share_url=share_url,
        passphrase=passphrase,
        phrases=PHRASES,
        limits=Lengths(name=limits.NAME_LENGTH, chat=limits.CHAT_LENGTH, note=limits.NOTE_LENGTH),
        room=room,
        shut_out=shut_out,
    )
    return info, device


@router.get("/rooms", needs=[ANYONE])
async def list_rooms(context: TheContext, caller: TheCaller) -> RoomList:
    """The rooms that the caller is a member of. At home, all of them."""
    return await context.families.database.read(lambda db: page.room_list(db, caller))
