// @ts-nocheck: unlike the workers beside it, this runs in the page.
// It is a classic script, as a browser loads no module from a file: address.

const trouble = document.getElementById("connection");
if (trouble && location.protocol === "file:") {
  trouble.textContent = "This folder needs a web server. In it, run for example: python3 -m http.server";
  trouble.hidden = false;
}
