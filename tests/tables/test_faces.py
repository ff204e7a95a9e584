"""The faces that people choose."""

from rookhouse.protocol.names import FACES
from tests.tables.family import refusal


def faces(client):
    return [seat["face"] for seat in client.sync().table["seats"]]


def test_a_face_follows_its_person(family):
    code, token = family.server.open_table(start=False, name="Ada", face="owl", level="easy")
    ada, ben = family.join(code, token), family.join(code)
    ben.do("sit", name="Ben", face="walt")
    ada.do("swap", seat=1, other=2)
    ada.do("sit", seat=1)
    assert faces(ben) == [None, "owl", "walt", None]
    ben.do("sit", seat=3, face="gus")
    ada.do("start")
    ada.do("face", face="rose")
    phone = family.join(code)
    phone.do("ask_seat", seat=3)
    ben.do("answer", request=ben.sync().table["request"]["id"], agree=True)
    assert (faces(phone), phone.state["you"]) == ([None, "rose", None, "gus"], 3)
    family.server.request("POST", f"tables/{code}/abandon", token=token)
    ada.do("rematch")
    again = family.join(ada.table["rematch"], token)  # It is read from the database.
    assert faces(again) == [None, "rose", None, "gus"]
    again.do("face", face=None)
    assert faces(again) == [None, None, None, "gus"]


def test_only_a_player_chooses_and_only_a_face_that_is_offered(family):
    request = family.server.request
    assert request("GET", "info").json["faces"] == list(FACES)
    (ada,) = family.gather(1, start=False)
    watcher = family.join(ada.code)
    assert refusal(watcher.send("face", face="owl")) == "forbidden"
    wish = {"rules": "alabama", "face": "dragon"}
    for reply in (
        ada.send("face", face="dragon"),
        ada.send("sit", seat=2, face="dragon"),
        watcher.send("sit", name="Ben", face="dragon"),
        request("POST", "tables", wish).json["error"],
        request("POST", "lessons", wish).json["error"],
    ):
        assert reply["message"].startswith('There is no face "dragon": choose rose, walt')
    assert [seat["name"] for seat in ada.sync().table["seats"]] == ["Ada", "", "", ""]
    lesson = request("POST", "lessons", wish | {"face": "cat"}).json
    assert faces(family.join(lesson["code"], lesson["token"]))[0] == "cat"
