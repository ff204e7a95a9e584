"""The faces that people choose."""

from rookhouse.protocol.names import FACES
from tests.families.people import enter, gather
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


def test_a_members_latest_face_goes_with_them_to_every_table(server):
    (ada,) = gather(server, "Ada")
    ben = enter(server, "join", ada.page()["link"], name="Ben", face="walt")
    code, _ = ada.open_table(face="ivy")
    with ben.at(code) as seated:
        seated.do("sit")
        assert faces(seated)[:2] == ["ivy", "walt"]
        seated.do("face", face="bear")
        assert [member["face"] for member in ada.page()["members"]] == ["ivy", "bear"]
        ben.do("PATCH", f"~/members/{ben.id}", {"face": "leo"})
        seated.do("sit", seat=3)
    assert ben.do("GET", "info")["room"]["face"] == "leo"
    ben.open_table()
    assert ben.page()["games"][0]["company"][0] == {"name": "Ben", "kind": "human", "face": "leo"}
    assert ben.request("PATCH", f"~/members/{ada.id}", {"face": "owl"}).status == 403
    assert ben.request("PATCH", f"~/members/{ben.id}", {"face": "dragon"}).status == 400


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
