format: 1
title: A contract with tracked changes as a web page
tags: ["category:document-conversion", "mode:conversion", "state:none", "difficulty:medium"]
viewports: [1000x800]
rulebook: subtractive
renders:
  input/contract.xml: {copy: solution/contract.xml}
items:
  - id: converted
    penalty: fatal
    checks:
      - elements:
          expect:
            - {css: "h1", texts: [{equals: "Mooring Agreement"}]}
            - {testid: paragraph, text: The berth is let for twelve months}
  - id: agreed-text
    penalty: 0.2
    steps: &other
      - mock:
          url: /contract.xml
          content_type: text/xml
          body: |
            <w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
            <w:num w:numId="4">
            <w:lvl w:ilvl="0"><w:start w:val="9"/><w:numFmt w:val="upperRoman"/><w:lvlText w:val="%1."/></w:lvl>
            <w:lvl w:ilvl="1"><w:start w:val="26"/><w:numFmt w:val="lowerLetter"/><w:lvlText w:val="(%2)"/></w:lvl>
            <w:lvl w:ilvl="2"><w:numFmt w:val="lowerRoman"/><w:lvlText w:val="(%3)"/></w:lvl></w:num>
            <w:num w:numId="2"><w:lvl w:ilvl="0"><w:numFmt w:val="upperLetter"/><w:lvlText w:val="Annex %1"/></w:lvl></w:num>
            <w:body>
            <w:p><w:pPr><w:numPr><w:numId w:val="4"/></w:numPr></w:pPr><w:r><w:rPr><w:b/><w:rPrChange><w:rPr/></w:rPrChange></w:rPr><w:t>Rent</w:t></w:r><w:r><w:rPr><w:rPrChange><w:rPr><w:b/></w:rPr></w:rPrChange></w:rPr><w:tab/><w:t>&lt;net&gt;</w:t></w:r></w:p>
            <w:p><w:pPr><w:numPr><w:numId w:val="2"/></w:numPr><w:rPr><w:del/></w:rPr></w:pPr><w:bookmarkStart w:name="pay"/><w:r><w:t>Pay monthly</w:t></w:r><w:del><w:r><w:delText>.</w:delText></w:r></w:del></w:p>
            <w:p><w:pPr><w:numPr><w:ilvl w:val="1"/><w:numId w:val="4"/></w:numPr></w:pPr><w:bookmarkStart w:name="bank"/><w:r><w:rPr><w:b w:val="0"/></w:rPr><w:t> by bank</w:t></w:r><w:ins><w:del><w:r><w:delText> or cash</w:delText></w:r></w:del></w:ins></w:p>
            <w:p><w:pPr><w:numPr><w:ilvl w:val="1"/><w:numId w:val="4"/></w:numPr></w:pPr><w:moveFrom><w:bookmarkStart w:name="keys"/><w:r><w:t>Return keys</w:t></w:r></w:moveFrom></w:p>
            <w:p><w:pPr><w:numPr><w:ilvl w:val="1"/><w:numId w:val="4"/></w:numPr><w:pPrChange><w:pPr><w:numPr><w:numId w:val="4"/></w:numPr></w:pPr></w:pPrChange></w:pPr><w:r><w:t>No set</w:t><w:noBreakHyphen/><w:t>off</w:t></w:r></w:p>
            <w:p><w:pPr><w:numPr><w:numId w:val="2"/></w:numPr><w:rPr><w:ins/></w:rPr><w:pPrChange><w:pPr/></w:pPrChange></w:pPr><w:moveTo><w:r><w:t>Return keys</w:t></w:r></w:moveTo></w:p>
            <w:p><w:pPr><w:numPr><w:ilvl w:val="2"/><w:numId w:val="4"/></w:numPr><w:pPrChange><w:pPr><w:numPr><w:ilvl w:val="1"/><w:numId w:val="4"/></w:numPr></w:pPr></w:pPrChange></w:pPr><w:bookmarkStart w:name="tax"/><w:r><w:t>save for tax</w:t></w:r></w:p>
            <w:p><w:pPr><w:pPrChange><w:pPr><w:numPr><w:numId w:val="2"/></w:numPr></w:pPr></w:pPrChange></w:pPr><w:r><w:t>Signed</w:t></w:r></w:p>
            <w:p><w:pPr><w:numPr><w:numId w:val="0"/></w:numPr></w:pPr><w:r><w:t>See </w:t></w:r><w:fldSimple w:instr="REF pay"><w:r><w:t>1</w:t></w:r></w:fldSimple><w:r><w:t>, </w:t></w:r><w:fldSimple w:instr="REF tax"/><w:r><w:t>, </w:t></w:r><w:fldSimple w:instr="REF keys"/><w:ins><w:r><w:t>, </w:t></w:r><w:fldSimple w:instr="REF bank"/></w:ins></w:p>
            </w:body></w:document>
    checks:
      - elements:
          expect:
            - testid: paragraph
              texts:
                - {equals: "Rent <net>"}
                - {equals: "Pay monthly by bank"}
                - {equals: "No set-off"}
                - {equals: "Return keys"}
                - {equals: "save for tax"}
                - {equals: "Signed"}
                - "See"
            - {css: "[data-testid=paragraph] strong", texts: [{equals: "Rent"}]}
  - id: agreed-numbers
    penalty: 0.2
    states:
      - checks:
          - elements:
              expect:
                - testid: number
                  texts:
                    - {equals: "1."}
                    - {equals: "1.1"}
                    - {equals: "2."}
                    - {equals: "2.1"}
                    - {equals: "(a)"}
                    - {equals: "(b)"}
      - steps: *other
        checks:
          - elements:
              expect:
                - testid: number
                  texts: [{equals: "IX."}, {equals: "(z)"}, {equals: "(aa)"}, {equals: "Annex A"}, {equals: "(i)"}]
  - id: references
    penalty: 0.2
    steps: *other
    checks:
      - elements:
          expect:
            - {testid: paragraph, text: "See IX(z), IX(aa)(i), [deleted clause], IX(z)", exact: true}
            - css: "[data-testid=paragraph] a"
              texts: [{equals: "IX(z)"}, {equals: "IX(aa)(i)"}, {equals: "IX(z)"}]
            - {css: "a[href='#tax']", texts: [{equals: "IX(aa)(i)"}]}
            - {css: "#pay", text: Pay monthly by bank}
            - {css: "#bank", text: Pay monthly by bank}
  - id: original
    penalty: 0.3
    route: /?view=original
    steps: *other
    checks:
      - elements:
          expect:
            - testid: paragraph
              texts:
                - {equals: "Rent <net>"}
                - {equals: "Pay monthly."}
                - {equals: "by bank"}
                - {equals: "Return keys"}
                - {equals: "No set-off"}
                - {equals: "save for tax"}
                - {equals: "Signed"}
                - {equals: "See Annex A, X(z), IX(aa)"}
            - testid: number
              texts:
                - {equals: "IX."}
                - {equals: "Annex A"}
                - {equals: "(z)"}
                - {equals: "(aa)"}
                - {equals: "X."}
                - {equals: "(z)"}
                - {equals: "Annex B"}
            - {css: "[data-testid=paragraph] strong", texts: [{equals: "<net>"}]}
  - id: sound-page
    penalty: 0.1
    checks: [overlap, contrast, console-errors]
broken:
  - id: letters-run-out
    edits: [{file: numbers.js, find: Math.ceil(count / 26), replace: "1"}]
    loses: [agreed-numbers, references, original]
  - id: any-b-is-bold
    edits: [{file: page.js, find: '["0", "false"]', replace: "[]"}]
    loses: [agreed-text, original]
  - id: faint
    edits: [{file: styles.css, append: "p { color: #ddd; }"}]
    loses: [sound-page]
