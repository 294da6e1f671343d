"""Players and their groups, for tests over HTTP."""

from tests.servers import Table


class Person:
    def __init__(self, server, name):
        self.server, self.name = server, name
        self.key = server.http.post("/api/players", json={"name": name}).json()["key"]
        server.http.cookies.clear()

    def call(self, method, path, **body):
        headers = {"Authorization": f"Bearer {self.key}"}
        answer = self.server.http.request(method, path, headers=headers, json=body or None)
        self.server.http.cookies.clear()
        return answer

    def get(self, path="/api/me"):
        answer = self.call("GET", path)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def post(self, path, **body):
        answer = self.call("POST", path, **body)
        assert answer.is_success, answer.text
        return answer.json() if answer.content else None

    def sit(self, table, **body):
        taken = self.post(f"{table.path}/seats", player=self.key, **body)
        table.tokens[taken["seat"]] = taken["token"]
        return taken["seat"]

    def open(self, game, seats, **body):
        made = self.post("/api/tables", game=game, seats=seats, **{"options": {"first": 0}} | body)
        return Table(self.server, made["table"], made["invite"])


class Club:
    def __init__(self, server, *names):
        self.people = [Person(server, name) for name in names]
        made = self.people[0].post("/api/groups", name="Thursdays")
        self.id, self.invite, self.path = made["group"], made["invite"], f"/api/groups/{made['group']}"
        for person in self.people[1:]:
            person.post(f"{self.path}/members", invite=self.invite)

    def table(self, game="bruxelles", people=None, bots=(), **body):
        people = people or self.people
        table = self.people[0].open(game, ["open"] * len(people) + list(bots), group=self.id, **body)
        for person in people:
            person.sit(table)
        return table

    def standings(self, by=0):
        rows = self.people[by].get(self.path)["standings"]["bruxelles"]
        return [(row["name"], row["games"], row["wins"]) for row in rows]


def pass_to_the_end(table):
    """Bruxelles. Gives the result."""
    while not (state := table.state())["result"]:
        seat = state["view"]["to_act"][0]
        legal = table.state(seat)["legal"] if state["seats"][seat]["kind"] == "person" else []
        if legal:
            table.move(seat, "pass" if "pass" in legal else legal[0])
    return state["result"]
