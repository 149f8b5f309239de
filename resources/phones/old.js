// In the oldest JavaScript, so that any browser can say when it cannot run the rest.

(function () {
  var wasCutOff = false;
  addEventListener("error", function (event) { wasCutOff = wasCutOff || event.target.tagName === "SCRIPT"; }, true);
  addEventListener("load", function () {
    if (document.body.getAttribute("data-state") !== "unstarted") return;
    if (wasCutOff) setTimeout(function () { location.reload(); }, 2000);
    else document.getElementById("old").removeAttribute("hidden");
    document.body.setAttribute("data-state", wasCutOff ? "connecting" : "old");
  });
})();
