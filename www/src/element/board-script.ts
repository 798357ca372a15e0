// The entry point of `sementes-board.js`.
import { defineBoard } from "./sementes-board.ts";

defineBoard();
