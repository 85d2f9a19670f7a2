package help

import (
	"strings"

	"diplomat/resources"
	"diplomat/ui/internal/kit"
)

// licences lists the components. Their texts together are too long to lay out.
func (s Sheets) licences() {
	list := kit.Column(0)
	for _, notice := range strings.Split(resources.Notices, "\n==== ")[1:] {
		name, text, _ := strings.Cut(notice, "\n\n")
		list.Add(kit.Item(name, nil, func() {
			s.openLicences("licence", kit.Column(kit.Gap, kit.Strong(name), reflow(text)), s.licences)
		}))
	}
	s.openLicences("licences", list, s.About)
}

func (s Sheets) openLicences(key kit.SheetKey, body kit.Part, back func()) {
	s.Stage.Open(kit.Sheet{
		Key: key, Title: s.Get("about.licences"), Body: body, Wide: true, Back: back,
		Buttons: []*kit.Button{s.Button("about.back", back), s.Closer("dialog.close").Primary()},
	})
}

// reflow joins lines that were broken for a terminal's width.
func reflow(text string) kit.Part {
	body := kit.Column(kit.Gap)
	for paragraph := range strings.SplitSeq(text, "\n\n") {
		body.Add(kit.Paragraph(strings.Join(strings.Fields(paragraph), " ")))
	}
	return body
}
