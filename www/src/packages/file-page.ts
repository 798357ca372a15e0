// The page of `sementes.html`.
import { fillPageWithGame } from "../element/whole-page.ts";

fillPageWithGame();
