// Starts the page, or says that the browser is too old. So it is written for any browser at all.
(function () {
  /** @type {(address: string, then?: () => void) => void} */
  function run(address, then) {
    var script = document.createElement("script");
    script.type = "module";
    script.src = address;
    script.onload = script.onerror = then || null;
    document.body.appendChild(script);
  }

  function start() {
    run("main.js");
  }

  /** @param {{language: string, title: string, text: string}} notice */
  function tell(notice) {
    var page = document.getElementsByTagName("main")[0];
    page.innerHTML = '<div class="page narrow card stack"><h1></h1><p></p></div>';
    page.getElementsByTagName("h1")[0].appendChild(document.createTextNode(notice.title));
    page.getElementsByTagName("p")[0].appendChild(document.createTextNode(notice.text));
    document.documentElement.lang = notice.language;
  }

  function turnAway() {
    var request = new XMLHttpRequest();
    request.onreadystatechange = function () {
      if (request.readyState !== 4) return;
      if (request.status === 200) tell(JSON.parse(request.responseText));
      else setTimeout(turnAway, 3000);
    };
    request.open("GET", "api/old-browser");
    request.send();
  }

  // An error's cause came with Safari 15, Chrome 93 and Firefox 91, and is easier to try than syntax.
  if (!new Error("", { cause: true }).cause) turnAway();
  else if (CSS.supports("(width: 1cqw) and (height: 1dvh)")) start();
  else run("fallbacks/index.js", start);
})();
