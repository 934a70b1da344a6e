// An iOS home-screen app shows a download over the whole app, with no way back. The share sheet would do in its place,
// but plain http has none. So the download is not started, and a note says where to get the file.

const note = document.getElementById("no-downloads");

addEventListener("click", (event) => {
  const isDownload = /\.(csv|json|zip)$/.test(event.target.closest("a")?.pathname ?? "");
  note.hidden = !(isDownload && navigator.standalone && !isSecureContext);
  if (!note.hidden) event.preventDefault();
});
