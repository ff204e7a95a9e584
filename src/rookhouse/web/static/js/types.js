// The shapes that the server sends. docs/build/api.md describes them.

/**
 * @typedef {{leader: number, cards: string[], winner: number | null}} Trick
 * @typedef {{seat: number, action: string}} Call
 * @typedef {{title: string, lines: string[]}} Section
 * @typedef {{seat: number, name: string, text: string}} Chat
 * @typedef {"slow" | "normal" | "fast" | "instant"} Speed
 *
 * @typedef {object} View
 * @property {number | null} seat
 * @property {number} hands_done
 * @property {number[]} scores
 * @property {number[]} winners
 * @property {"auction" | "moon" | "bury" | "trump" | "call" | "lead" | "play" | "over"} phase
 * @property {number | null} turn
 * @property {string[]} legal
 * @property {string[]} cards
 * @property {string[]} trumps_held
 * @property {number[]} card_counts
 * @property {number} dealer
 * @property {Call[]} calls
 * @property {number | null} bidder
 * @property {number} bid
 * @property {boolean} moon
 * @property {string[]} steps_left
 * @property {boolean} nest_taken
 * @property {string[]} nest
 * @property {string[]} buried
 * @property {string | null} trump
 * @property {string[]} called
 * @property {Record<string, string[]> | null} suits
 * @property {(number | null)[]} sides
 * @property {Trick[]} tricks
 * @property {Trick | null} trick
 * @property {number | null} winning
 * @property {number[]} taken
 *
 * @typedef {object} Rules
 * @property {string} name
 * @property {number} players
 * @property {"teams" | "called" | "alone"} sides
 * @property {number} hand_size
 * @property {number} nest_size
 * @property {number} total_points
 * @property {number} target
 * @property {number[][]} columns
 * @property {number | null} moon_bid
 * @property {Record<string, number>} worth
 * @property {Record<string, number>} worth_in_low
 * @property {Section[]} sheet
 * @property {{moon: string}} table The rules as a rule file has them.
 *
 * @typedef {object} Seat
 * @property {string} name
 * @property {"human" | "bot" | "empty"} kind
 * @property {string | null} level
 * @property {boolean} away
 * @property {boolean} stand_in
 *
 * @typedef {object} TableInfo
 * @property {string} code
 * @property {"lobby" | "playing" | "finished" | "abandoned"} status
 * @property {number | null} host
 * @property {boolean} chat
 * @property {boolean} hints
 * @property {boolean} hints_allowed
 * @property {boolean} lesson
 * @property {Speed} speed
 * @property {boolean} prepared
 * @property {number} watchers
 * @property {string | null} rematch
 * @property {boolean} can_take_back
 * @property {boolean} can_claim
 * @property {Seat[]} seats
 * @property {{id: string, kind: string, seat: number, name: string, waiting: number[]} | null} request
 *
 * @typedef {{kind: "dealt", seat: number, hand: number, face_up: string[]}
 *   | {kind: "bid", seat: number, amount: number}
 *   | {kind: "passed" | "held" | "moon_shot" | "trick_taken", seat: number}
 *   | {kind: "auction_won", seat: number, bid: number, moon: boolean}
 *   | {kind: "nest_taken" | "buried_shown", seat: number, cards: string[]}
 *   | {kind: "trump_named", seat: number, trump: string}
 *   | {kind: "card_called", seat: number, card: string, yours: boolean}
 *   | {kind: "card_played", seat: number, card: string}
 *   | {kind: "partner_revealed", seat: number, card: string, bidder: number}
 *   | {kind: "hand_scored" | "thrown_in"}} Event
 *
 * @typedef {{version: number, you: number | null, table: TableInfo, view: View | null, events: Event[], fresh: boolean}} State
 *
 * @typedef {object} Row
 * @property {number} dealer
 * @property {number | null} bidder
 * @property {number} bid
 * @property {boolean} shot
 * @property {boolean} made
 * @property {number} points
 * @property {number[]} bidders
 * @property {number[]} changes
 * @property {number[]} scores
 *
 * @typedef {object} HandDetails
 * @property {string[]} lines
 * @property {number[]} winners
 * @property {string | null} trump
 * @property {string[]} called
 * @property {string[]} nest
 * @property {string[]} buried
 * @property {string[][]} deal
 * @property {Call[]} calls
 * @property {Trick[]} tricks
 *
 * @typedef {Row & HandDetails} Recap
 *
 * @typedef {object} Info
 * @property {string[]} levels
 * @property {string} default_level
 * @property {string | null} share_url
 * @property {string[]} phrases
 * @property {{name: number, chat: number, note: number}} limits
 *
 * @typedef {{id: string, name: string, about: string, players: number, preset: boolean}} RulesEntry
 *
 * @typedef {object} GameEntry
 * @property {string} code
 * @property {string} rules_name
 * @property {TableInfo["status"]} status
 * @property {string[]} names
 * @property {number[]} scores
 * @property {number[]} winners
 * @property {number} hands_done
 * @property {number} updated
 * @property {number | null} seat
 * @property {boolean} your_turn
 * @property {boolean} can_delete
 * @property {boolean} damaged
 * @property {boolean} [pad] Whether it is a score pad, not a table.
 */

export {};
