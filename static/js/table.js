import "./commands.js";
import "./dialogs.js";
import "./real-dice.js";
import "./socket.js";
import "./typing.js";
import "./view.js";
import "./widgets.js";
