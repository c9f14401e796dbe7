package web

import (
	"context"
	"strings"
	"testing"

	devtools "github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// typeOver replaces the text of a field, as selecting all of it and typing does.
func (b *tab) typeOver(selector, text string) {
	b.t.Helper()
	evaluate[chromedp.Void](b, `{ const field = document.querySelector(%q); field.focus(); field.select() }`, selector)
	command(b, devtools.InsertText, devtools.InsertTextParams{Text: text})
}

func (b *tab) paste(text string) {
	b.t.Helper()
	evaluate[bool](b, `{ const clipboardData = new DataTransfer(); clipboardData.setData("text/plain", %q);
		document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true})) }`, text)
}

// awaitValue waits until a field holds exactly a text.
func (b *tab) awaitValue(selector, text string) {
	b.t.Helper()
	b.await(`"<" + document.querySelector("`+selector+`").value + ">"`, "<"+text+">")
}

func editAPosition(browser context.Context, t *testing.T) {
	const total = "#shape [name=mines]"
	b := openTab(browser, startHome(browser, t), "#analyse")
	b.awaitText("#advice", "Open")
	b.typeOver("#position-text", "1"+strings.Repeat("#", 15)+strings.Repeat("\n"+strings.Repeat("#", 16), 15))
	b.awaitText("#caveat", "A total of 40 mines is assumed")
	b.awaitValue(total, "")

	b.typeOver(total, "2")
	b.paste("#1#1#")
	b.awaitText("#advice", "Open (0,2)")
	b.awaitText("#caveat", "the total of 2 that you entered when the board was 16×16")

	b.typeOver("#position-text", "#1#1#\n#z")
	b.awaitText("#advice-title", "That does not work")
	b.typeOver(total, "1")
	b.await(`document.querySelector("#position").ariaBusy`, "false")
	b.awaitValue("#position-text", "#1#1#\n#z")
	b.click("#clear")
	b.awaitValue("#position-text", "#####")
	b.click("#undo-edit")
	b.awaitValue("#position-text", "#1#1#\n#z")

	b.paste("EEE\n111\nBBB")
	b.awaitText("#advice", "legend")
	b.typeOver("#legend", "E=covered,B=0")
	b.awaitTiles("###", "111", "000")
	b.typeOver(total, "1")
	b.awaitText("#advice", "Open (0,0)")
	b.click("#open-sides [value=right]")
	b.awaitText("#advice", "Open (0,2)")
	b.awaitText("#caveat", "open sides")

	b.typeOver("#shape [name=cols]", "2")
	b.do(chromedp.KeyEvent("\t"))
	b.awaitValue("#position-text", "##\n11\n00")
	b.click("#undo-edit")
	b.awaitValue("#position-text", "EEE\n111\nBBB")
}

func dropTexts(browser context.Context, t *testing.T) {
	b := openTab(browser, startHome(browser, t), "#analyse")
	b.awaitText("#advice", "Open")
	b.drop("mine.txt", []byte("2\n3\n0 1\n2 2\n3 2\n4\n1 1\n1 6\n0 x\n6 3\n"))
	b.awaitText("#task-status", "mine.txt:9:")
	b.drop("blank.in", []byte("   \n   \n   \n"))
	b.awaitValue("#task-output", "   \n   \n   \n")
	b.paste("1\n3 3 1\n2 2\n")
	b.await(`document.querySelector("#save-output").download`, "sweep.out")
	b.paste("..1*\n..11")
	b.awaitTiles("001#", "0011")
}
