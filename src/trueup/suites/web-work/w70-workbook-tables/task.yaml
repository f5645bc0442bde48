format: 1
title: A workbook with merged cells as accessible tables
tags: ["category:document-conversion", "mode:conversion", "state:none", "difficulty:medium"]
viewports: [1000x800]
rulebook: subtractive
renders:
  input/workbook.xml: {copy: solution/workbook.xml}
items:
  - id: converted
    penalty: fatal
    viewport: &phone 340x700
    checks:
      - elements:
          expect:
            - {css: "caption", texts: [{equals: "Orchard harvest"}]}
            - {css: table, text: Pippin}
  - id: places
    penalty: 0.3
    steps: &other
      - mock:
          url: /workbook.xml
          content_type: text/xml
          body: |
            <Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet" xmlns:ss="urn:schemas-microsoft-com:office:spreadsheet">
            <Styles>
            <Style ss:ID="m"><NumberFormat ss:Format='"£"#,##0.00;("£"#,##0.00);"nil"'/></Style>
            <Style ss:ID="n" ss:Parent="m"/><Style ss:ID="o" ss:Parent="n"/>
            <Style ss:ID="p"><NumberFormat ss:Format="0.0%"/></Style>
            <Style ss:ID="q"><NumberFormat ss:Format='0" %; 0 left"'/></Style>
            <Style ss:ID="d"><NumberFormat ss:Format="yyyy-mm-dd"/></Style>
            </Styles>
            <Worksheet ss:Name="Secret"><Table><Row><Cell><Data ss:Type="String">Wages</Data></Cell></Row></Table>
            <WorksheetOptions xmlns="urn:schemas-microsoft-com:office:excel"><Visible>SheetHidden</Visible></WorksheetOptions></Worksheet>
            <Worksheet ss:Name="Costs"><Table>
            <Column ss:Index="2" ss:Hidden="1" ss:Span="1"/><Column ss:StyleID="o"/>
            <Row><Cell ss:MergeDown="1"/><Cell ss:MergeAcross="3"><Data ss:Type="String">Year</Data></Cell></Row>
            <Row><Cell><Data ss:Type="String">Draft</Data></Cell><Cell ss:Index="4"><Data ss:Type="String">Plan</Data></Cell><Cell><Data ss:Type="String">Real</Data></Cell></Row>
            <Row ss:Hidden="1"><Cell ss:MergeDown="2"><Data ss:Type="String">Roof</Data></Cell><Cell ss:Index="5" ss:MergeDown="1"><Data ss:Type="Boolean">0</Data></Cell></Row>
            <Row><Cell ss:Index="4"><Data ss:Type="Number">-1234.005</Data></Cell><Cell><Comment><Data>Ask Jo</Data></Comment><Data ss:Type="String">&lt;a&gt; <B>late</B></Data></Cell></Row>
            <Row ss:StyleID="p"><Cell ss:Index="4" ss:MergeAcross="1"><Data ss:Type="Number">0.5005</Data></Cell><Cell><Data ss:Type="Number">-0.0004</Data></Cell></Row>
            <Row ss:Index="7"><Cell ss:StyleID="d"><Data ss:Type="Number">46446.9</Data></Cell><Cell ss:Index="4"><Data ss:Type="Number">0</Data></Cell><Cell ss:StyleID="q"><Data ss:Type="Number">-2.5</Data></Cell><Cell ss:StyleID="m"><Data ss:Type="Number">1.005</Data></Cell></Row>
            </Table><WorksheetOptions xmlns="urn:schemas-microsoft-com:office:excel"><SplitHorizontal>2</SplitHorizontal><SplitVertical>1</SplitVertical></WorksheetOptions></Worksheet>
            </Workbook>
    checks:
      - elements:
          expect:
            - {css: "caption", texts: [{equals: "Costs"}]}
            - {css: "th, td", count: 20}
            - {css: "#s2-B1", text: Year, attribute: {colspan: "2"}}
            - {css: "#s2-A3", text: Roof, attribute: {rowspan: "2"}}
            - css: "tbody tr:first-child > *"
              texts: [{equals: "Roof"}, {matches: "."}, {equals: "FALSE"}, {equals: "<a> late"}]
            - {css: "#s2-F4", text: late}
            - {css: "td#s2-E6"}
            - {text: Draft, visible: false}
  - id: numbers
    penalty: 0.3
    steps: *other
    checks:
      - elements:
          expect:
            - css: "#s2-D4, #s2-D5, #s2-F5"
              texts: [{equals: "(£1,234.01)"}, {equals: "50.1%"}, {equals: "0.0%"}]
            - css: "tbody tr:last-child > *"
              texts: [{equals: "2027-02-28"}, {equals: "nil"}, {equals: "-3 %; 0 left"}, {equals: "£1.01"}]
  - id: headers
    penalty: 0.3
    steps: *other
    checks:
      - elements:
          expect:
            - {css: thead th, count: 6}
            - {css: tbody th, count: 3}
            - {css: "#s2-D4", attribute: {headers: s2-B1 s2-D2 s2-A3}}
            - {css: "#s2-D5", attribute: {headers: s2-B1 s2-D2 s2-E2 s2-A3}}
            - {css: "#s2-F7", attribute: {headers: s2-A7}}
            - {css: "#s2-E6", attribute: {headers: s2-B1 s2-E2}}
  - id: alignment
    penalty: 0.1
    steps: *other
    checks:
      - elements: {expect: [{css: "#s2-A7, #s2-D4", count: 2, style: {text-align: {matches: right|end}}}]}
  - id: on-a-phone
    penalty: 0.1
    viewport: *phone
    checks: [horizontal-scroll, overlap, console-errors]
broken:
  - id: hidden-columns-spanned
    edits: [{file: sheet.js, find: "shown(one.columns, columns)", replace: one.columns}]
    loses: [places, numbers, headers]
  - id: parent-styles-ignored
    edits: [{file: sheet.js, find: 'get(style, "Parent")', replace: "null"}]
    loses: [numbers]
  - id: no-scroller-and-no-alignment
    edits:
      - {file: styles.css, find: "overflow-x: auto", replace: "overflow-x: visible"}
      - {file: styles.css, find: "text-align: right", replace: "text-align: left"}
    loses: [alignment, on-a-phone]
