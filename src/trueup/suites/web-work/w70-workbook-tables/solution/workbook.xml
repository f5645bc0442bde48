<?xml version="1.0" encoding="UTF-8"?>
<Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet" xmlns:ss="urn:schemas-microsoft-com:office:spreadsheet">
  <Styles>
    <Style ss:ID="kilos"><NumberFormat ss:Format="#,##0.0"/></Style>
  </Styles>
  <Worksheet ss:Name="Orchard harvest">
    <Table>
      <Column ss:Index="3" ss:Span="1" ss:StyleID="kilos"/>
      <Row><Cell ss:MergeDown="1"><Data ss:Type="String">Fruit</Data></Cell><Cell ss:MergeDown="1"><Data ss:Type="String">Variety</Data></Cell><Cell ss:MergeAcross="1"><Data ss:Type="String">Kilograms</Data></Cell></Row>
      <Row><Cell ss:Index="3"><Data ss:Type="String">September</Data></Cell><Cell><Data ss:Type="String">October</Data></Cell></Row>
      <Row><Cell ss:MergeDown="1"><Data ss:Type="String">Apples</Data></Cell><Cell><Data ss:Type="String">Russet</Data></Cell><Cell><Data ss:Type="Number">1240.5</Data></Cell><Cell><Data ss:Type="Number">860</Data></Cell></Row>
      <Row><Cell ss:Index="2"><Data ss:Type="String">Pippin</Data></Cell><Cell ss:Index="4"><Data ss:Type="Number">2010.24</Data></Cell></Row>
    </Table>
    <WorksheetOptions xmlns="urn:schemas-microsoft-com:office:excel"><SplitHorizontal>2</SplitHorizontal><SplitVertical>2</SplitVertical></WorksheetOptions>
  </Worksheet>
</Workbook>
