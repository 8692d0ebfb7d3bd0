// Adds trying out, tuning and printing to the page.

import { addAction, t } from "../shell.js";
import { openPrinting } from "./print.js";
import "./tune.js";
import "./view.js";

addAction({ name: "print", label: t("print.open"), run: openPrinting, main: true });
