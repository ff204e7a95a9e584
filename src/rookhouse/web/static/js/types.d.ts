// Generated from rookhouse.protocol by `python -m scripts.generate_api`. Do not edit.

/** The seat to move makes some actions, all or none. Send a whole burying as one. Nothing may follow an action that takes the nest. */
export type Act = {
  type: "act";
  id: string;
  version: number;
  actions: string[];
};

/** Points given or taken, as for a renege. */
export type AdjustmentInput = {
  kind?: "adjustment";
  changes: number[];
  note: string;
  ends_hand?: boolean;
};

/** Points given or taken, as for a renege. */
export type Adjustment = {
  kind: "adjustment";
  changes: number[];
  note: string;
  ends_hand: boolean;
};

/** Each `error` is a standard error. `headline`, `lines` and `moon_lines` are to read. */
export type Advice = {
  done: true;
  bid: number | null;
  trump: string;
  call: string | null;
  moon: number;
  moon_error: number;
  shoot: boolean | null;
  threats: Threat[];
  calls: string[];
  bury: string[];
  cards: string[];
  points: number;
  chances: Chance[];
  trumps: TrumpValue[];
  deals: number;
  headline: string;
  lines: string[];
  moon_lines: string[];
};

/** How many buried cards are trumps, and whether any count. Null is what the rules keep. */
export type Announced = {
  trumps: number | null;
  points: boolean | null;
  words: string;
};

/** A seat that a request is `waiting` for says yes or no. Any player can refuse a take-back. */
export type Answer = {
  type: "answer";
  id: string;
  request: string;
  agree: boolean;
};

/** A hand, all as typed. */
export type AskAdvice = {
  rules: string;
  cards: string;
  face_up?: string;
  nest?: string;
  scores?: string;
  auction?: string;
  trump?: string;
};

/** A player asks for the card tracker and, on their turn, a hint. It needs `table.hints`. */
export type AskCoach = {
  type: "coach";
  id: string;
};

/** `about` is the place of one of your moves in `HandSoFar.entries`. Null asks what is next. */
export type AskMove = {
  rules: string;
  dealer?: number | null;
  scores?: string;
  names?: string[];
  entries?: string[];
  about?: number | null;
};

/** A watcher asks for a seat whose token is lost. */
export type AskSeat = {
  type: "ask_seat";
  id: string;
  seat: number;
};

/** A player asks to undo their last card, and all that followed. With a `version`, a request sent again on a new connection cannot take back a second card. */
export type AskTakeBack = {
  type: "take_back";
  id: string;
  version?: number | null;
};

/** What to ask about a hand. `partners` is the fewest and the most that a bidder can have. */
export type Asks = {
  moon: "call" | "bid" | null;
  every_trick: boolean;
  sweep_takes_all: boolean;
  partners: number[];
  last_trick: boolean;
  tricks: boolean;
  all_pass: boolean;
  any_sweep?: boolean;
  no_trump?: boolean;
  sun?: boolean;
  every_share?: boolean;
  gave_up?: boolean;
  played?: boolean;
};

/** The secrets in a link, after its `#`: the room's `join`, a member's `personal`, or both. */
export type AtDoor = {
  join?: string | null;
  personal?: string | null;
};

/** The auction is over. */
export type AuctionWon = {
  seat: number;
  kind: "auction_won";
  bid: number;
  moon: boolean;
};

/** The hint, and the `others` that its search tried. `made` is yours, unless it was the hint. */
export type BestMove = {
  done: true;
  actions: string[];
  words: string;
  reason: string;
  others: RunnerUp[];
  made: RunnerUp | null;
};

/** A bid in the auction. */
export type Bid = {
  seat: number;
  kind: "bid";
  amount: number;
};

/** A level and a style of bidding, from those in `GET /info`. */
export type Bot = {
  level: string;
  bidding: string;
};

/** The bidder said what is buried, in `words` such as "1 trump and some points". */
export type BuriedAnnounced = {
  seat: number;
  kind: "buried_announced";
  words: string;
};

/** What a seat said in the auction. */
export type Call = {
  seat: number;
  action: string;
};

/** The asker withdraws their request. */
export type Cancel = {
  type: "cancel";
  id: string;
};

/** `card` is null for all but the bidder. */
export type CardBuried = {
  seat: number;
  kind: "card_buried";
  card: string | null;
};

/** `yours` says that you are the secret partner. */
export type CardCalled = {
  seat: number;
  kind: "card_called";
  card: string;
  yours: boolean;
};

/** `leads` says that it is the first of its trick. */
export type CardPlayed = {
  seat: number;
  kind: "card_played";
  card: string;
  leads: boolean;
};

export type Cards = {
  cards: string[];
};

/** The bidder took or showed the nest, or turned up buried cards. You saw `cards`. */
export type CardsSeen = {
  seat: number;
  kind: "nest_taken" | "nest_shown" | "buried_shown";
  cards: string[];
};

export type Carried = {
  text: string;
};

export type Chance = {
  bid: number;
  chance: number;
  error: number;
};

/** Enough of a seat to draw it. */
export type Character = {
  name: string;
  kind: "human" | "bot" | "empty";
  face: string | null;
};

/** Someone spoke. */
export type Chat = {
  type: "chat";
  seat: number;
  name: string;
  text: string;
};

export type Choice = {
  value: string | number | number;
  words: string;
};

/** A player chooses one of the `faces` in `GET /info`, or with null has none. */
export type ChooseFace = {
  type: "face";
  id: string;
  face: string | null;
};

/** The seat to play takes the remaining tricks, if they are sure. */
export type Claim = {
  type: "claim";
  id: string;
  version: number;
};

export type Conflict = {
  option: string;
  message: string;
  mends: Mend[];
};

/** How the bid stands, as far as your seat may know, in the `unit` that it is judged by. Of the hand's `total`, the bidding side `needs` so much. The seats that you know to be on it surely have `has`, known opponents and a dummy have `against`, and the rest have `unplaced`. `outcome` is null until you can be certain of it. */
export type Contract = {
  unit: "points" | "tricks";
  needs: number;
  has: number;
  against: number;
  unplaced: number;
  total: number;
  outcome: "made" | "set" | null;
};

/** `seat` dealt `hand`, counted from 0. `cards` are yours, and `face_up` lie in the nest. */
export type Dealt = {
  seat: number;
  kind: "dealt";
  hand: number;
  cards: string[];
  face_up: string[];
};

export type Deck = {
  suits: Record<string, string[]>;
  worth: Record<string, number>;
  columns: number;
  trumps: string[];
  hand_size: number;
  nest_size: number;
  face_up: number;
  lowest_bid: number;
};

/** A call that is no bid, or a bidder's answer. A moon by the top bid follows that `bid`. */
export type Declared = {
  seat: number;
  kind: "passed" | "held" | "moon_shot" | "moon_declined" | "sun_shot" | "new_deal_asked" | "conceded" | "played_on";
};

/** `seen` is the last day of its use, in Unix time. A `link` is a personal one, still unused. */
export type Device = {
  id: string;
  label: string;
  seen: number;
  link: boolean;
  this: boolean;
};

/** `first` is the preset's answer, or in a clash the other version's. */
export type Difference = {
  option: string;
  question: string;
  first: string;
  second: string;
};

/** An error with no `id`: the socket is about to close. */
export type Dismissal = {
  type: "error";
  code: "bad_message" | "bad_record" | "bad_rules" | "closed" | "damaged" | "forbidden" | "illegal" | "internal" | "limit" | "no_table" | "not_found" | "passphrase" | "stale" | "storage";
  message: string;
};

export type Done = {
  ok: boolean;
};

/** What a link shows. `you` is set if this device is in, and `knock` while it waits. `invited` is the name of the member whose personal link it is. */
export type Door = {
  room: string;
  name: string;
  people: Person[];
  you: string | null;
  knock: Knock | null;
  invited: string | null;
};

/** Options, with all that follows. If they do not work together: a `refusal`, and no `sheet`. `applies` lists those with a bearing. `places` are the ranks that a standing trump can take. `numbers` gives some options a step to move `by`, and a number to `start` from. `aside` is null unless one was sent. */
export type Draft = {
  rules: Record<string, any>;
  applies: string[];
  deck: DraftDeck;
  places: Choice[];
  numbers: Record<string, Record<string, number>>;
  refusal: Conflict | null;
  sheet: Section[];
  like: string;
  differences: Difference[];
  aside: string | null;
};

/** `cards` is how many, and `left_over` how many after the deal: below 0 if it is short. */
export type DraftDeck = {
  cards: number;
  left_over: number;
  trumps: string[];
  suits: Record<string, string[]>;
  worth: Record<string, number>;
  counter_points: number;
  points: number;
};

/** A device's token, which is also set as a cookie. With a `knock`, it works once let in. */
export type Entered = {
  room: string;
  member: string | null;
  name: string;
  token: string;
  knock: Knock | null;
};

/** One thing that was seen. `text` enters it again, and `choice` marks a decision of yours. */
export type Entry = {
  text: string;
  kind: "hand" | "face_up" | "nest" | "shown" | "announced" | "auction" | "moon" | "bury" | "trump" | "call" | "concede" | "lead" | "play" | "name" | "over";
  seat: number | null;
  words: string;
  cards: string[];
  choice: boolean;
};

/** The body of every error. Its message is fit to show to a player. */
export type Failure = {
  error: Fault;
};

/** `option` may name the fault in rules, and `hand` and `action` place it in a record. */
export type Fault = {
  code: "bad_message" | "bad_record" | "bad_rules" | "closed" | "damaged" | "forbidden" | "illegal" | "internal" | "limit" | "no_table" | "not_found" | "passphrase" | "stale" | "storage";
  message: string;
  option?: string | null;
  hand?: number | null;
  action?: number | null;
};

/** A game in a list. `updated` is in Unix time. A score pad has no `company`. It is `yours` if you have a seat in it, or keep its score: the server's own computer lists all. For a rematch that you had no token for, `token_of` is the game whose token opens it. */
export type GameEntry = {
  code: string;
  rules_name: string;
  status: "lobby" | "playing" | "finished" | "abandoned";
  names: string[];
  scores: number[];
  winners: number[];
  hands_done: number;
  updated: number;
  seat: number | null;
  your_turn: boolean;
  can_delete: boolean;
  damaged: boolean;
  yours: boolean;
  company: Character[];
  token_of?: string | null;
};

/** The game has ended. */
export type GameOver = {
  kind: "game_over";
  winners: number[];
};

/** A seat's `items` add up to its change of score. */
export type HandScored = {
  kind: "hand_scored";
  made: boolean;
  buried: string[];
  items: ScoreItem[];
  scores: number[];
};

/** What was entered, one thing at a time, and what is `due` next. A move is due from `turn`, and is among `possible`. For a pile or a burying, `size` cards are due, or any number if it is null. `seen` is every card that is known to be in no other hand. `dummy` says that the last of `names` is one. */
export type HandSoFar = {
  names: string[];
  entries: Entry[];
  refused: Impossible | null;
  due: "hand" | "face_up" | "nest" | "shown" | "announced" | "auction" | "moon" | "bury" | "trump" | "call" | "concede" | "lead" | "play" | "name" | "over";
  turn: number | null;
  possible: string[];
  size: number | null;
  cards: string[];
  seen: string[];
  worth: Record<string, number>;
  bidder: number | null;
  bid: number;
  moon: boolean;
  trump: string | null;
  called: string[];
  tricks: Trick[];
  dummy?: boolean;
};

/** Everyone passed, or somebody asked for a new deal. */
export type HandThrownIn = {
  kind: "thrown_in";
};

export type Heading = {
  names: string[];
  dealer: number;
  scores: number[];
  played?: number;
};

/** The first message. Without a `token` that opens a seat, you are a watcher. With `events`, each state also says what has happened. */
export type Hello = {
  type: "hello";
  token?: string | null;
  events?: boolean;
};

/** You asked the coach. If it is `thinking`, a `hint` follows, unless the table moves on. */
export type Help = {
  type: "coach";
  version: number;
  tracker: Tracker;
  notes: Note[];
  last_trick: string;
  thinking: boolean;
};

/** What to do, and why. A `note` says that it is only a rule of thumb. */
export type Hint = {
  type: "hint";
  version: number;
  actions: string[];
  words: string;
  reason: string;
  others: RunnerUp[];
  note: string | null;
};

export type HouseRulesName = {
  id: string;
  name: string;
  players: number;
};

/** Why the entry at this place in the request was not taken. Nor were those after it. */
export type Impossible = {
  entry: number;
  message: string;
};

/** `passphrase` says whether one is needed. `share_url` is how others reach the server. A bot has one of the `levels`, and one of the styles of `bidding`. `room` is the caller's, if they use one. `shut_out` says that they need a room's link before they can do anything. A person may choose one of the `faces`. */
export type Info = {
  api: number;
  levels: string[];
  default_level: string;
  bidding: string[];
  default_bidding: string;
  share_url: string | null;
  passphrase: boolean;
  phrases: string[];
  limits: Lengths;
  room: RoomName | null;
  shut_out: boolean;
  faces: string[];
};

/** A `device` that waits to be let in as `name`. It shows the same `number`. */
export type Knock = {
  id: string;
  name: string;
  device: string;
  number: number;
};

export type KnockAnswer = {
  agree: boolean;
};

/** The bidder chose who leads first. */
export type LeadChosen = {
  seat: number;
  kind: "lead_chosen";
  leader: number;
};

/** The most characters in each. */
export type Lengths = {
  name: number;
  chat: number;
  note: number;
};

/** A row, with the scores that follow and `why`. One after the game's end never `counts`. */
export type Line = {
  row: Played | ThrownIn | Adjustment;
  hand: number | null;
  dealer: number;
  counts: boolean;
  changes: number[];
  scores: number[];
  why: string[];
  result: Outcome | null;
};

/** A path on this server. Its secrets follow a `#`, so that they reach no log. */
export type Link = {
  link: string;
};

export type LinkText = {
  text: string;
};

/** A decision that mattered. `cost` is in points, with its standard `error`. */
export type Mark = {
  kind: "mistake" | "bad luck";
  step: number;
  action: number;
  stage: string;
  seat: number;
  played: string[];
  words: string;
  better: string[] | null;
  better_words: string | null;
  cost: number;
  error: number;
  lines: string[];
};

export type MemberChange = {
  name?: string | null;
  keeper?: boolean | null;
  face?: string | null;
};

/** A way out, with the `change` to send back. */
export type Mend = {
  words: string;
  change: Record<string, any>;
};

/** The options with both versions' changes. In the `clashes`, the other's gave way. */
export type Merged = {
  rules: Record<string, any>;
  clashes: Difference[];
};

export type Merger = {
  into: string;
};

export type Named = {
  name: string;
};

export type NewLesson = {
  rules: string;
  name?: string | null;
  face?: string | null;
};

export type NewPad = {
  names: string[];
  dealer?: number | null;
  scores?: number[] | null;
  played?: number;
  rules: string;
};

/** Give `rules`, which is an id from `GET /rules`, or a `record` to play on from. `name`, `face` and `seat` are the caller's; a record's names go to its seats. `level`, `bidding` and `speed` are the bots'. `bots` seats a different one in each seat, and has an entry for the caller's too: their stand-in. `start` deals at once, without a lobby. A `seed` fixes the deals and the bots' choices. With a record or a seed the table is `prepared`: its host may know the cards, so everyone is shown that, and it counts in no statistics. */
export type NewTable = {
  rules?: string | null;
  record?: Record<string, any> | null;
  seat?: number;
  name?: string | null;
  level?: string | null;
  speed?: "slow" | "normal" | "fast" | "instant" | null;
  start?: boolean;
  seed?: number | string | null;
  bidding?: string | null;
  bots?: Bot[] | null;
  face?: string | null;
};

export type Newcomer = {
  join?: string | null;
  personal?: string | null;
  name: string;
  face?: string | null;
};

/** A player deals the next hand. It is `ok` if someone else was first. */
export type Next = {
  type: "next";
  id: string;
  version: number;
};

/** One thing that a lesson teaches. */
export type Note = {
  title: string;
  lines: string[];
  cards: string[];
};

/** Something that everyone should be told, such as a card taken back. */
export type Notice = {
  type: "notice";
  text: string;
};

/** Your message was obeyed. It follows any state that the message caused. */
export type Ok = {
  type: "ok";
  id: string | null;
};

/** A question put to the table about `seat`. It waits for the seats in `waiting`. A take-back needs all of them, and a seat any one. `yours` says that you can withdraw it. */
export type OpenRequest = {
  id: string;
  kind: "take_back" | "seat";
  seat: number;
  name: string;
  waiting: number[];
  yours: boolean;
};

/** A new game's code, and its host's token. */
export type Opened = {
  code: string;
  token: string;
};

/** A table of options, which may use `extends`. To be saved, it needs a name of its own. */
export type Options = {
  rules: Record<string, any>;
};

export type Outcome = {
  shot: boolean;
  made: boolean;
  bidders: number[];
};

/** One change to the sheet that its keeper saw at `version`. Sent twice, it is made once. `at` is the row to correct or remove, from 0, or the one to add before. */
export type PadChange = {
  id: string;
  version: number;
  type: "add" | "correct" | "remove" | "start" | "undo" | "redo";
  at?: number | null;
  row?: PlayedInput | ThrownInInput | AdjustmentInput | null;
  start?: PadStart | null;
};

export type PadEntry = {
  code: string;
  rules_name: string;
  status: "lobby" | "playing" | "finished" | "abandoned";
  names: string[];
  scores: number[];
  winners: number[];
  hands_done: number;
  updated: number;
  seat: number | null;
  your_turn: boolean;
  can_delete: boolean;
  damaged: boolean;
  yours: boolean;
  company: Character[];
  token_of?: string | null;
  pad: true;
};

/** All that a pad's socket, or a room's, takes after `hello`, with the `type` `ping`. */
export type PadPing = {
  type: string;
  id?: string | null;
};

export type PadRules = {
  name: string;
  players: number;
  deck: string;
  sides: "teams" | "called" | "alone";
  hand_size: number;
  nest_size: number;
  total_points: number;
  target: number;
  columns: number[][];
  moon_bid: number | null;
  worth: Record<string, number>;
  worth_in_low: Record<string, number>;
  sheet: Section[];
  table: Record<string, any>;
  goal?: string | null;
  asks: Asks;
  bids: number[];
  counter_points: number;
  losing_score: number | null;
  sides_by_bidder: number[][][];
};

/** Who plays, clockwise, who dealt first, and the scores and hands `played` on paper. */
export type PadStart = {
  names: string[];
  dealer?: number | null;
  scores?: number[] | null;
  played?: number;
};

/** The sheet, at first and after each change. */
export type PadState = {
  type: "state";
  version: number;
  start: Heading;
  lines: Line[];
  hands: number;
  dealer: number;
  scores: number[];
  winners: number[];
  undo?: string | null;
  redo?: string | null;
};

/** The first message on a pad's socket. `keeper` says that you keep the score. */
export type PadWelcome = {
  type: "welcome";
  keeper: boolean;
  can_take_over: boolean;
  rules: PadRules;
};

/** A called card was played. If `seat` is the `bidder`, it found no partner. */
export type PartnerRevealed = {
  seat: number;
  kind: "partner_revealed";
  card: string;
  bidder: number;
};

/** Send the same request again. `waiting` says why the work has not begun. */
export type Pending = {
  done: false;
  progress: number;
  waiting: string | null;
};

/** With no `member`, a name from the room's games that is nobody's yet. */
export type Person = {
  member: string | null;
  name: string;
  keeper: boolean;
  face?: string | null;
};

/** Does nothing: its `ok` shows that the socket lives. */
export type Ping = {
  type: "ping";
  id: string;
};

/** A hand that was played out. `questions` says which of these the rules need. */
export type PlayedInput = {
  kind?: "played";
  bidder: number;
  bid?: number | null;
  moon?: boolean;
  partners?: number[];
  every_trick?: boolean | null;
  counters?: (number | null)[];
  last_trick?: number | null;
  tricks?: (number | null)[];
  no_trump?: boolean | null;
  sun?: boolean;
  gave_up?: boolean;
};

/** A hand that was played out. `questions` says which of these the rules need. */
export type Played = {
  kind: "played";
  bidder: number;
  bid: number | null;
  moon: boolean;
  partners: number[];
  every_trick: boolean | null;
  counters: (number | null)[];
  last_trick: number | null;
  tricks: (number | null)[];
  no_trump?: boolean | null;
  sun?: boolean;
  gave_up?: boolean;
};

/** A finished hand with every card face up. Step 0 is the deal. `bots` are for playing it again: each seat's own, and in a person's seat one like the others. */
export type PlayedHand = {
  names: string[];
  record: Record<string, any>;
  bidders: number[];
  worth: Record<string, number>;
  steps: Step[];
  lines: string[];
  bots: Bot[] | null;
  company: Character[] | null;
};

export type QrText = {
  text: string;
};

/** An option as a question. The last five keys come only with the `kind` that needs them. */
export type Question = {
  option: string;
  group: string;
  question: string;
  help: string;
  common: boolean;
  kind: string;
  default: any;
  choices: Choice[];
  when: Record<string, any>[];
  least?: number;
  most?: number;
  longest?: number;
  decks?: Record<string, Record<string, string[]>>;
  parts?: Record<string, Record<string, any>[]>;
};

/** A row with every card face up. `lines` are its score in words. `notes` are those of the lines that the sums do not show: points that nobody scores, why the game ends or goes on, and any claim or stand-in. `sums` start with the bidding side's, and there are none if no card was played. A seat's `items` add up to its change. */
export type Recap = {
  dealer: number;
  bidder: number | null;
  bid: number;
  shot: boolean;
  made: boolean;
  points: number;
  bidders: number[];
  changes: number[];
  scores: number[];
  sun?: boolean;
  redealt?: boolean;
  by?: string | null;
  lines: string[];
  sums: Sum[];
  items: ScoreItem[];
  notes: string[];
  sides: Side[];
  winners: number[];
  trump: string | null;
  called: string[];
  nest: string[];
  buried: string[];
  deal: string[][];
  calls: Call[];
  tricks: Trick[];
};

/** `change` has options to set, and `like` is a preset to compare with. Send `aside`, "" at first and then the last draft's, and what a change turns on comes back as it was when it was turned off. */
export type Redraft = {
  rules: Record<string, any>;
  change?: Record<string, any> | null;
  like?: string | null;
  aside?: string | null;
};

/** Your message was refused, and nothing changed. */
export type Refused = {
  type: "error";
  id: string | null;
  code: "bad_message" | "bad_record" | "bad_rules" | "closed" | "damaged" | "forbidden" | "illegal" | "internal" | "limit" | "no_table" | "not_found" | "passphrase" | "stale" | "storage";
  message: string;
};

/** A player opens `table.rematch`, with the same seats and tokens, after the game. */
export type Rematch = {
  type: "rematch";
  id: string;
};

/** A player changes their name at this table. */
export type Rename = {
  type: "rename";
  id: string;
  name: string;
};

/** How many games had the name. */
export type Renamed = {
  games: number;
};

export type Renaming = {
  old: string;
  new: string;
};

/** `was` is the rules as they were read. If they have been changed since, it is `stale`. */
export type Replacement = {
  rules: Record<string, any>;
  was?: Record<string, any> | null;
};

/** A member. Only they and the keepers are told their `devices`. */
export type Resident = {
  id: string;
  name: string;
  keeper: boolean;
  face: string | null;
  devices: Device[];
};

/** A player takes their seat back from a stand-in. So does any move. */
export type Return = {
  type: "return";
  id: string;
};

/** One of the door's `people`: a `member`, or else a `name`. */
export type Returner = {
  join?: string | null;
  personal?: string | null;
  member?: string | null;
  name?: string | null;
};

/** For each step: the bid's chance as the cards lay, and whether perfect play makes it. */
export type Review = {
  done: true;
  marks: Mark[];
  chances: (number | null)[];
  makeable: (boolean | null)[];
  unexamined: string[];
};

/** A room's page. `link` is a path on this server, and `you` a member's id. `keeper` says whether you may do what keepers may. Only a room that `can_open` is ever open. */
export type Room = {
  games: RoomGame[];
  more: boolean;
  code: string;
  name: string;
  closed: boolean;
  can_open: boolean;
  link: string;
  you: string | null;
  keeper: boolean;
  members: Resident[];
  rules: HouseRulesName[];
  statistics: Totals[];
};

export type RoomChange = {
  name?: string | null;
  closed?: boolean | null;
};

/** The room's page is out of date. */
export type RoomChanged = {
  type: "changed";
};

/** A table's game, or a `pad`. `people` are its `names` without the bots'. */
export type RoomGame = {
  code: string;
  rules_name: string;
  status: "lobby" | "playing" | "finished" | "abandoned";
  names: string[];
  scores: number[];
  winners: number[];
  hands_done: number;
  updated: number;
  seat: number | null;
  your_turn: boolean;
  can_delete: boolean;
  damaged: boolean;
  yours: boolean;
  company: Character[];
  token_of?: string | null;
  people: string[];
  pad: boolean;
};

/** Newest first. `more` says that there are older ones. */
export type RoomGames = {
  games: RoomGame[];
  more: boolean;
};

/** `can_add` says whether you may make another. */
export type RoomList = {
  rooms: RoomName[];
  can_add: boolean;
};

/** `you` is your name there, if you are a member. `GET /info` also gives any `face` of yours. */
export type RoomName = {
  code: string;
  name: string;
  you: string | null;
  face?: string | null;
};

/** The members who are `here`, and the `knocks` that you may answer. Sent after each change. */
export type RoomState = {
  type: "state";
  here: string[];
  knocks: Knock[];
};

/** A finished hand. `bidder` is null if it was thrown in, and `shot` says it was a moon. `sun` and `redealt`, for a new deal that a player asked for, come only when they are true. `by` names the bot that made the bid, where the seat is now a person's. */
export type Row = {
  dealer: number;
  bidder: number | null;
  bid: number;
  shot: boolean;
  made: boolean;
  points: number;
  bidders: number[];
  changes: number[];
  scores: number[];
  sun?: boolean;
  redealt?: boolean;
  by?: string | null;
};

/** What a page needs to show a game's rules, without knowing any. `columns` are the seats of each column of the score sheet, `moon_bid` is the bid that is a moon, `worth` is what each card counts, and `table` has the options as in a record, less any that is newer than format 1 and has its default. `goal` comes only if more than the `target` can end the game, and follows the word "playing". */
export type Rules = {
  name: string;
  players: number;
  deck: string;
  sides: "teams" | "called" | "alone";
  hand_size: number;
  nest_size: number;
  total_points: number;
  target: number;
  columns: number[][];
  moon_bid: number | null;
  worth: Record<string, number>;
  worth_in_low: Record<string, number>;
  sheet: Section[];
  table: Record<string, any>;
  goal?: string | null;
};

export type RulesEntry = {
  id: string;
  name: string;
  about: string;
  players: number;
  preset: boolean;
  can_change: boolean;
};

export type RulesId = {
  id: string;
};

/** Another move. `cost` is in points against the suggested one, with its standard `error`. */
export type RunnerUp = {
  actions: string[];
  words: string;
  cost: number;
  error: number;
  verdict: string;
};

/** A record, and a line about each of its finished hands. */
export type SavedGame = {
  record: Record<string, any>;
  rules: string;
  names: string[];
  hands: string[];
};

/** A finished hand of a record, counted from 0. Its score is told to the seat `you`. */
export type SavedHand = {
  record: Record<string, any>;
  hand?: number;
  you?: number | null;
};

/** `token` is null if the caller sent one, which then serves. */
export type SavedRules = {
  id: string;
  token: string | null;
};

/** A player speaks. */
export type Say = {
  type: "chat";
  id: string;
  text: string;
};

/** One reason that scores changed: each of `seats` gains `points`. */
export type ScoreItem = {
  seats: number[];
  label: string;
  points: number;
};

export type ScoreSheet = {
  start: number[];
  rows: Row[];
};

/** `level` and `bidding` are those of the bot that plays the seat now. `face` is the one that a person chose, if they did. */
export type Seat = {
  name: string;
  kind: "human" | "bot" | "empty";
  level: string | null;
  away: boolean;
  stand_in: boolean;
  bidding: string | null;
  face: string | null;
};

/** A part of the rules in words. */
export type Section = {
  title: string;
  lines: string[];
};

/** The host puts a bot in a seat, or with no `level` empties it, in the lobby. A person's seat can be cleared while they are away, unless they opened the table. */
export type SetSeat = {
  type: "set_seat";
  id: string;
  seat: number;
  level?: string | null;
  bidding?: string | null;
};

/** The host sets the bots' speed, or turns chat or hints on or off. Once others are `invited`, the seat of one person among bots is no longer handed over unasked. */
export type Settings = {
  type: "settings";
  id: string;
  speed?: "slow" | "normal" | "fast" | "instant" | null;
  chat?: boolean | null;
  hints?: boolean | null;
  invited?: boolean | null;
};

/** `undo` and `redo` name the change that each would act on, such as `erasing hand 2`. */
export type Sheet = {
  version: number;
  start: Heading;
  lines: Line[];
  hands: number;
  dealer: number;
  scores: number[];
  winners: number[];
  undo?: string | null;
  redo?: string | null;
};

export type Side = {
  seats: number[];
  tricks: number;
  points: number;
};

/** Anyone takes an empty seat or a bot's. In the lobby, a player may move to one. With no `seat` the server picks one, so that people who join together never collide. */
export type Sit = {
  type: "sit";
  id: string;
  seat?: number | null;
  name?: string | null;
  face?: string | null;
};

/** A player gives up their seat, in the lobby. */
export type Stand = {
  type: "stand";
  id: string;
};

/** A player lets a bot play for themselves, or for someone who is away. */
export type StandIn = {
  type: "stand_in";
  id: string;
  seat: number;
};

/** The host fills the empty seats with bots, and deals. */
export type Start = {
  type: "start";
  id: string;
  level?: string | null;
  bidding?: string | null;
};

/** Sent whole after every change. `you` is null for a watcher, and `view` in the lobby. The last two keys come only if `hello` asked for `events`. Those are what has happened at the cards since the last state on this socket. If `fresh`, they tell the latest hand from its deal: at first, after a take-back, and in a new seat. */
export type State = {
  type: "state";
  version: number;
  you: number | null;
  table: TableInfo;
  view: View | null;
  events: (Dealt | Bid | Declared | AuctionWon | HandThrownIn | CardsSeen | CardBuried | BuriedAnnounced | TrumpNamed | CardCalled | LeadChosen | CardPlayed | SuitNamed | PartnerRevealed | TrickTaken | HandScored | GameOver)[];
  fresh: boolean;
};

/** The hand after one decision. `action` is that decision's place in the hand's record. `by` names the bot that made it, where the seat is now a person's. */
export type Step = {
  stage: string;
  seat: number | null;
  words: string;
  action: number;
  held: string[][];
  nest: string[];
  buried: string[];
  bidder: number | null;
  bid: number;
  moon: boolean;
  trump: string | null;
  called: string[];
  trick: Trick | null;
  taken: number[];
  by?: string | null;
};

/** The Rook's leader named the suit that the others must follow. */
export type SuitNamed = {
  seat: number;
  kind: "suit_named";
  suit: string;
};

/** What a side took. The `parts` add up to the `total`. */
export type Sum = {
  seats: number[];
  bidding: boolean;
  parts: SumPart[];
  total: number;
};

export type SumPart = {
  kind: "counters" | "buried" | "tricks" | "last_trick" | "most_tricks";
  label: string;
  points: number;
};

/** The host changes two seats over, in the lobby. */
export type Swap = {
  type: "swap";
  id: string;
  seat: number;
  other: number;
};

/** The seats and the settings. `hints` says whether players may ask the coach, and `hints_allowed` is the host's setting, which one person among bots does not need. `lesson` says that this hand is being explained. `rematch` is the next table's code. `can_claim` says that you may ask, not that the claim would hold. Of several open requests you get the one that most concerns you. The `owner` is host whenever they are here. `ended_by` names whoever abandoned the game. */
export type TableInfo = {
  code: string;
  status: "lobby" | "playing" | "finished" | "abandoned";
  host: number;
  chat: boolean;
  hints: boolean;
  hints_allowed: boolean;
  lesson: boolean;
  speed: "slow" | "normal" | "fast" | "instant";
  prepared: boolean;
  watchers: number;
  rematch: string | null;
  seats: Seat[];
  request: OpenRequest | null;
  can_take_back: boolean;
  can_claim: boolean;
  owner: number | null;
  ended_by: string | null;
};

/** The chance of a moon if the other side has this card. */
export type Threat = {
  card: string;
  moon: number;
};

/** A hand that all passed, or a misdeal, which the same dealer deals again. */
export type ThrownInInput = {
  kind?: "thrown-in";
  misdeal?: boolean;
};

/** A hand that all passed, or a misdeal, which the same dealer deals again. */
export type ThrownIn = {
  kind: "thrown-in";
  misdeal: boolean;
};

/** You were given a seat. Keep the token: it is not sent again. A member needs none. */
export type Token = {
  type: "token";
  token: string;
};

/** The tokens that a browser holds, by code. With `rematches`, the list also has each rematch that one of them opens. */
export type Tokens = {
  tokens?: Record<string, string>;
  rematches?: boolean;
};

/** A `member`'s, or those of a name that is no member's. */
export type Totals = {
  name: string;
  games: number;
  won: number;
  bids_made: number;
  bids_set: number;
  moons: number;
  member?: string | null;
};

/** The cards still `out`, what they count, how many lie `aside`, and who is void in what. */
export type Tracker = {
  out: Record<string, string[]>;
  points: number;
  aside: number;
  voids: Record<string, number[]>;
};

/** A trick, whole or not. `named` comes only where the Rook's leader named a suit. In a game with a dummy, which is seat 2 and has no score, `seats` is the order of play. */
export type Trick = {
  leader: number;
  cards: string[];
  winner: number | null;
  named?: string | null;
  seats?: number[] | null;
};

/** `points` is what its cards count. */
export type TrickTaken = {
  seat: number;
  kind: "trick_taken";
  points: number;
};

/** A suit, `high`, `low`, or a suit with the order reversed, such as `red-low`. */
export type TrumpNamed = {
  seat: number;
  kind: "trump_named";
  trump: string;
};

export type TrumpValue = {
  trump: string;
  points: number;
  error: number;
};

export type TypedCards = {
  rules: string;
  cards: string;
};

/** A hand as you saw it. You are seat 0, and seat 1 is on your left. `entries` are as typed, in the order that they happened: your cards, then whatever is `due`. `scores` are yours, then the others going left. `names` are for seats 1 and up. */
export type TypedHand = {
  rules: string;
  dealer?: number | null;
  scores?: string;
  names?: string[];
  entries?: string[];
};

/** `rules` and `other` were each made from `was`. */
export type Versions = {
  rules: Record<string, any>;
  was: Record<string, any>;
  other: Record<string, any>;
};

/** What your seat may know of the hand. A watcher's has no `cards` and nothing `legal`. `turn` is null once the hand is over. `steps_left` are the bidder's, the present one first, with one `bury` a card. `nest` and `buried` hold only what you have seen. While a card is being called, `suits` has each suit from best to worst. `sides` are equal within a side, and null where you do not know. `winning` is the seat that is winning `trick`, `led` the suit to follow in it (or `trump`), and `taken` the points in each seat's tricks. `allies` says of each seat, and any dummy, whether you know it to be on your side; a watcher has none. `contract` is null until the auction is won. The last keys come only under rules that have them: what the bidder `announced` of the buried cards, that the moon is a `sun`, and the hands `played` so far. */
export type View = {
  seat: number | null;
  hands_done: number;
  scores: number[];
  winners: number[];
  phase: "auction" | "moon" | "bury" | "trump" | "call" | "concede" | "lead" | "play" | "name" | "over";
  turn: number | null;
  legal: string[];
  cards: string[];
  trumps_held: string[];
  card_counts: number[];
  dealer: number;
  calls: Call[];
  bidder: number | null;
  bid: number;
  moon: boolean;
  steps_left: string[];
  nest_taken: boolean;
  nest: string[];
  buried: string[];
  trump: string | null;
  called: string[];
  suits: Record<string, string[]> | null;
  sides: (number | null)[];
  tricks: Trick[];
  trick: Trick | null;
  winning: number | null;
  taken: number[];
  led: string | null;
  allies: (boolean | null)[];
  contract: Contract | null;
  announced?: Announced | null;
  sun?: boolean;
  played?: number | null;
};

/** The first message, with the latest chat. `said` counts all that has been said in this `conversation`, which goes on in a rematch. */
export type Welcome = {
  type: "welcome";
  rules: Rules;
  chat: Chat[];
  said: number;
  conversation: string;
};

export type ClientMessage = Hello | Act | Claim | Next | AskTakeBack | AskSeat | Answer | Cancel | StandIn | Return | Sit | Stand | Swap | SetSeat | Start | Rematch | Rename | ChooseFace | Settings | AskCoach | Say | Ping;
export type ServerMessage = Chat | Welcome | State | Ok | Refused | Dismissal | Token | Notice | Help | Hint;
export type TableEvent = State["events"][number];
