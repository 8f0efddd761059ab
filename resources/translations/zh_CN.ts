<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>Summarising the clusters…</source>
        <translation>正在汇总各簇…</translation>
    </message>
    <message>
        <source>Scores that compare clusters are undefined with fewer than two clusters.</source>
        <translation>簇少于两个时，比较各簇的指标没有定义。</translation>
    </message>
    <message>
        <source>Scores that compare clusters are undefined when every row is a cluster of its own.</source>
        <translation>每行自成一簇时，比较各簇的指标没有定义。</translation>
    </message>
    <message>
        <source>There are no points yet. Draw some first.</source>
        <translation>还没有任何点，请先画一些。</translation>
    </message>
    <message>
        <source>The silhouette is estimated from {count:,} rows, to within {margin} at 95% confidence; the other rows have none.</source>
        <translation>轮廓系数由 {count:,} 行估计得出，95% 置信度下误差不超过 {margin}；其余各行没有轮廓系数。</translation>
    </message>
    <message>
        <source>Compiling the fast routines for this computer. This happens only once…</source>
        <translation>正在为本机编译加速例程，只需进行一次…</translation>
    </message>
    <message>
        <source>Row {row:,}</source>
        <translation>第 {row:,} 行</translation>
    </message>
    <message>
        <source>Blobs</source>
        <translation>团状数据</translation>
    </message>
    <message>
        <source>Two Gaussians</source>
        <translation>两个高斯分布</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>同心环</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>双月</translation>
    </message>
    <message>
        <source>Stretched blobs</source>
        <translation>拉长的团</translation>
    </message>
    <message>
        <source>Unequal blobs</source>
        <translation>大小不等的团</translation>
    </message>
    <message>
        <source>Uniform noise</source>
        <translation>均匀噪声</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>The kind of data to make.</source>
        <translation>要生成哪种数据。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>How many points to make.</source>
        <translation>要生成多少个点。</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征数</translation>
    </message>
    <message>
        <source>How many columns each point has.</source>
        <translation>每个点有多少列。</translation>
    </message>
    <message>
        <source>Centres</source>
        <translation>质心</translation>
    </message>
    <message>
        <source>How many blobs the points are drawn from.</source>
        <translation>这些点取自多少个团。</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>离散程度</translation>
    </message>
    <message>
        <source>How far points scatter: the standard deviation of the noise.</source>
        <translation>点散开的程度，即噪声的标准差。</translation>
    </message>
    <message>
        <source>The same seed always makes the same points.</source>
        <translation>相同的种子总是生成相同的点。</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>分号</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>竖线</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>{size} GB</source>
        <translation>{size} GB</translation>
    </message>
    <message>
        <source>The table has more than {most:,} rows, which is the limit.</source>
        <translation>表格超过了 {most:,} 行的上限。</translation>
    </message>
    <message>
        <source>The table has {count:,} columns, and the limit is {most:,}.</source>
        <translation>表格有 {count:,} 列，上限是 {most:,} 列。</translation>
    </message>
    <message>
        <source>The file holds more than {most} of data, which is the limit.</source>
        <translation>文件中的数据超过了 {most} 的上限。</translation>
    </message>
    <message>
        <source>This needs about {needed} of memory, and only {free} is free.</source>
        <translation>此操作约需 {needed} 内存，目前只有 {free} 可用。</translation>
    </message>
    <message>
        <source>Looking at the columns…</source>
        <translation>正在查看各列…</translation>
    </message>
    <message>
        <source>{table} has no numeric column of measurements to cluster, only {names}.</source>
        <translation>{table}没有可聚类的数值测量列，只有{names}。</translation>
    </message>
    <message>
        <source>Columns with large numbers dominate distances unless they are put on one scale.</source>
        <translation>若不统一尺度，数值大的列会主导距离。</translation>
    </message>
    <message>
        <source>What happens to a row that lacks a value in a ticked column.</source>
        <translation>勾选的列中有缺失值时，如何处理该行。</translation>
    </message>
    <message>
        <source>Preparing the data…</source>
        <translation>正在准备数据…</translation>
    </message>
    <message>
        <source>Not clustered ({reason}): {names}.</source>
        <translation>未参与聚类（{reason}）：{names}。</translation>
    </message>
    <message>
        <source>No column is left to cluster: choose at least one besides the known classes.</source>
        <translation>没有可聚类的列：除已知类别外，请至少选择一列。</translation>
    </message>
    <message>
        <source>Left out as all zeros, which have no cosine distance: {rows}.</source>
        <translation>全为零而没有余弦距离，已排除：{rows}。</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>排除该行</translation>
    </message>
    <message>
        <source>Use the median</source>
        <translation>用中位数填补</translation>
    </message>
    <message>
        <source>Left out, because one value fills the whole column: {names}.</source>
        <translation>整列只有一个值，已排除：{names}。</translation>
    </message>
    <message>
        <source>{word} in row {row:,}</source>
        <translation>第 {row:,} 行的{word}</translation>
    </message>
    <message>
        <source>{name} holds words among its numbers, which count as missing: {strays}.</source>
        <translation>{name}的数字中夹有文字，按缺失值处理：{strays}。</translation>
    </message>
    <message>
        <source>Every row lacks a value, most often in {name}: leave that column out, or use the median.</source>
        <translation>每一行都有缺失值，以{name}最多：请排除该列，或用中位数填补。</translation>
    </message>
    <message>
        <source>Missing values were filled with the median in {rows}.</source>
        <translation>已用中位数填补 {rows}中的缺失值。</translation>
    </message>
    <message>
        <source>{name} has negative values, so it has no logarithm.</source>
        <translation>{name}含有负值，无法取对数。</translation>
    </message>
    <message>
        <source>Not scaled: it has one unit throughout.</source>
        <translation>未缩放：各列单位相同。</translation>
    </message>
    <message>
        <source>Every row is all zeros, so cosine distance is undefined.</source>
        <translation>每一行都全为零，余弦距离没有定义。</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失值</translation>
    </message>
    <message>
        <source>The column {name} has no values.</source>
        <translation>{name}列没有任何值。</translation>
    </message>
    <message>
        <source>{name} is text with {count:,} different values; a category column can have {most}.</source>
        <translation>{name}是文本，有 {count:,} 个不同的值；类别列最多只能有 {most} 个。</translation>
    </message>
    <message>
        <source>{name} holds numbers too large or too small to compute with.</source>
        <translation>{name}中的数字过大或过小，无法计算。</translation>
    </message>
    <message>
        <source>known classes</source>
        <translation>已知类别</translation>
    </message>
    <message>
        <source>Finding the principal components…</source>
        <translation>正在求主成分…</translation>
    </message>
    <message>
        <source>The ARFF file lacks its @attribute lines or its @data line.</source>
        <translation>ARFF 文件缺少 @attribute 行或 @data 行。</translation>
    </message>
    <message>
        <source>In the column {name}, {cell} could have a decimal mark or a thousands separator: choose the decimal mark in the import options (--decimal).</source>
        <translation>在{name}列中，{cell}里的符号可能是小数点，也可能是千位分隔符：请在导入选项中选择小数点（--decimal）。</translation>
    </message>
    <message>
        <source>Reading the numbers…</source>
        <translation>正在读取数字…</translation>
    </message>
    <message>
        <source>A quotation mark opens in row {row:,} and never closes.</source>
        <translation>第 {row:,} 行的引号没有闭合。</translation>
    </message>
    <message>
        <source>The text is not Unicode, so its encoding is a guess: {name}.</source>
        <translation>文本不是 Unicode，其编码是推测的：{name}。</translation>
    </message>
    <message>
        <source>{name} is not a known encoding.</source>
        <translation>{name}不是已知的编码。</translation>
    </message>
    <message>
        <source>The file is not text in the encoding {name}.</source>
        <translation>文件不是{name}编码的文本。</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>正在读取文件…</translation>
    </message>
    <message>
        <source>Reading row {count:,}…</source>
        <translation>正在读取第 {count:,} 行…</translation>
    </message>
    <message>
        <source>The header has {names} names, but the rows have {width} cells: check the separator.</source>
        <translation>表头有 {names} 个列名，各行却有 {width} 个单元格：请检查分隔符。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>The header cannot be row {row:,}: the file is shorter.</source>
        <translation>表头不可能在第 {row:,} 行：文件没有这么长。</translation>
    </message>
    <message>
        <source>The table has a header but no rows.</source>
        <translation>表格只有表头，没有数据行。</translation>
    </message>
    <message>
        <source>Skipped as a total or a footnote: the row {text} below the table.</source>
        <translation>已作为合计或脚注跳过：表格下方的{text}一行。</translation>
    </message>
    <message>
        <source>Skipped as repeats of the header: {rows}.</source>
        <translation>已作为重复的表头跳过：{rows}。</translation>
    </message>
    <message>
        <source>Skipped as units: the row {text} below the header.</source>
        <translation>已作为单位跳过：表头下方的{text}一行。</translation>
    </message>
    <message>
        <source>Skipped as a title: {rows} above the table.</source>
        <translation>已作为标题跳过：表格上方的 {rows}。</translation>
    </message>
    <message>
        <source>The table has no header, so its columns are numbered.</source>
        <translation>表格没有表头，各列以编号命名。</translation>
    </message>
    <message>
        <source>Row {row:,} of the file has more than the {width} cells of the others; a separator inside a value needs quotes around it.</source>
        <translation>文件第 {row:,} 行的单元格多于其他行的 {width} 个；含有分隔符的值需要加引号。</translation>
    </message>
    <message>
        <source>The header has more words than the rows have cells: put quotes around names with spaces.</source>
        <translation>表头的词数多于各行的单元格数：请给含空格的列名加引号。</translation>
    </message>
    <message>
        <source>{file} cannot be read: {why}.</source>
        <translation>无法读取{file}：{why}。</translation>
    </message>
    <message>
        <source>{file} is a damaged gzip file.</source>
        <translation>{file}是已损坏的 gzip 文件。</translation>
    </message>
    <message>
        <source>Skipped as totals of other rows: rows {rows} of the table.</source>
        <translation>已作为其他行的合计跳过：表格的第 {rows} 行。</translation>
    </message>
    <message>
        <source>Read the sheet {name}, one of {count}.</source>
        <translation>已读取工作表{name}（共 {count} 个）。</translation>
    </message>
    <message>
        <source>The workbook has no sheet named {name}; it has {names}.</source>
        <translation>工作簿中没有名为{name}的工作表，只有{names}。</translation>
    </message>
    <message>
        <source>over half empty</source>
        <translation>过半为空</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>date or time</source>
        <translation>日期或时间</translation>
    </message>
    <message>
        <source>ID or row number</source>
        <translation>编号或行号</translation>
    </message>
    <message>
        <source>result of an earlier export</source>
        <translation>先前导出的结果</translation>
    </message>
    <message>
        <source>category code</source>
        <translation>类别代码</translation>
    </message>
    <message>
        <source>Comparing the columns&apos; spreads…</source>
        <translation>正在比较各列的离散程度…</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准化</translation>
    </message>
    <message>
        <source>Min-max</source>
        <translation>最小-最大</translation>
    </message>
    <message>
        <source>Robust</source>
        <translation>稳健缩放</translation>
    </message>
    <message>
        <source>Not scaled: distances are in the columns&apos; own units.</source>
        <translation>未缩放：距离按各列自身的单位计算。</translation>
    </message>
    <message>
        <source>Each column has mean 0 and standard deviation 1.</source>
        <translation>每列的均值为 0，标准差为 1。</translation>
    </message>
    <message>
        <source>Each column runs from 0 to 1.</source>
        <translation>每列的取值在 0 到 1 之间。</translation>
    </message>
    <message>
        <source>Each column has median 0 and interquartile range 1.</source>
        <translation>每列的中位数为 0，四分位距为 1。</translation>
    </message>
    <message>
        <source>Not scaled: there is only one column of measurements.</source>
        <translation>未缩放：只有一列测量值。</translation>
    </message>
    <message>
        <source>Not scaled: the columns have like spreads.</source>
        <translation>未缩放：各列的离散程度相近。</translation>
    </message>
    <message>
        <source>Pasted cells</source>
        <translation>粘贴的单元格</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>手绘数据</translation>
    </message>
    <message>
        <source>Four groups</source>
        <translation>四组数据</translation>
    </message>
    <message>
        <source>From Peter Harrington, Machine Learning in Action.</source>
        <translation>出自 Peter Harrington《机器学习实战》。</translation>
    </message>
    <message>
        <source>Iris</source>
        <translation>鸢尾花</translation>
    </message>
    <message>
        <source>R. A. Fisher (1936), as scikit-learn ships it.</source>
        <translation>R. A. Fisher（1936），取自 scikit-learn。</translation>
    </message>
    <message>
        <source>Wine</source>
        <translation>葡萄酒</translation>
    </message>
    <message>
        <source>M. Forina et al., PARVUS, as scikit-learn ships it.</source>
        <translation>M. Forina 等，PARVUS，取自 scikit-learn。</translation>
    </message>
    <message>
        <source>Penguins</source>
        <translation>企鹅</translation>
    </message>
    <message>
        <source>Kristen Gorman, Palmer Station LTER; Allison Horst, Alison Hill. CC0.</source>
        <translation>Kristen Gorman，Palmer Station LTER；Allison Horst、Alison Hill。CC0。</translation>
    </message>
    <message>
        <source>number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>{table} has no column named {name}; it has {names}.</source>
        <translation>{table}没有名为{name}的列，只有{names}。</translation>
    </message>
    <message>
        <source>From {point}, with eps {eps}</source>
        <translation>到 {point} 的距离（eps {eps}）</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>邻居</translation>
    </message>
    <message>
        <source>within eps</source>
        <translation>eps 之内</translation>
    </message>
    <message>
        <source>count</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>core</source>
        <translation>核心点</translation>
    </message>
    <message>
        <source>{code} counts as missing in {names}.</source>
        <translation>{code} 在以下列中按缺失值处理：{names}。</translation>
    </message>
    <message>
        <source>{name} is clustered by its logarithm.</source>
        <translation>{name}取对数后参与聚类。</translation>
    </message>
    <message>
        <source>PC{n}: {share} of variance</source>
        <translation>主成分 {n}：占方差的 {share}</translation>
    </message>
    <message>
        <source>Each line was in quotes as a whole, and was read without them.</source>
        <translation>每一行整体都带有引号，读取时已将其去除。</translation>
    </message>
    <message>
        <source>The sheet spans too many cells. Is there a stray one far below the table?</source>
        <translation>工作表跨越的单元格过多。表格下方很远处是否有多余的单元格？</translation>
    </message>
    <message>
        <source>border</source>
        <translation>边界点</translation>
    </message>
    <message>
        <source>DBSCAN</source>
        <translation>DBSCAN</translation>
    </message>
    <message>
        <source>How many points within eps make a core point. The point itself counts.</source>
        <translation>eps 之内至少有多少个点才算核心点，该点自身也计入。</translation>
    </message>
    <message>
        <source>Each new row gets the cluster of the nearest core point within eps, and is otherwise noise.</source>
        <translation>每个新行归入 eps 之内最近的核心点所在的簇，否则为噪声。</translation>
    </message>
    <message>
        <source>{clusters} with eps {eps}</source>
        <translation>eps 为 {eps} 时得到 {clusters}</translation>
    </message>
    <message>
        <source>suggested eps</source>
        <translation>建议的 eps</translation>
    </message>
    <message>
        <source>For each unvisited point</source>
        <translation>对每个未访问的点</translation>
    </message>
    <message>
        <source>What is left is noise</source>
        <translation>剩下的点是噪声</translation>
    </message>
    <message>
        <source>Core and border</source>
        <translation>核心点与边界点</translation>
    </message>
    <message>
        <source>Radius (eps)</source>
        <translation>半径（eps）</translation>
    </message>
    <message>
        <source>Min. points</source>
        <translation>最少点数</translation>
    </message>
    <message>
        <source>Count the points within eps</source>
        <translation>数出 eps 之内的点</translation>
    </message>
    <message>
        <source>If enough, start a cluster</source>
        <translation>若点数足够，新建一个簇</translation>
    </message>
    <message>
        <source>Spread it through core points</source>
        <translation>经由核心点扩展该簇</translation>
    </message>
    <message>
        <source>eps {eps} was suggested by the data.</source>
        <translation>eps {eps} 是根据数据建议的。</translation>
    </message>
    <message>
        <source>The scores leave out the noise: {rows} ({share}).</source>
        <translation>各项指标不含噪声：{rows}（{share}）。</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>簇</translation>
    </message>
    <message>
        <source>Core points</source>
        <translation>核心点</translation>
    </message>
    <message>
        <source>Border points</source>
        <translation>边界点</translation>
    </message>
    <message>
        <source>Finding neighbours…</source>
        <translation>正在查找邻居…</translation>
    </message>
    <message>
        <source>Spreading the clusters…</source>
        <translation>正在扩展各簇…</translation>
    </message>
    <message>
        <source>{points}. A core point has at least {least:,} within eps of it, itself included.</source>
        <translation>{points}。核心点的 eps 邻域内至少有 {least:,} 个点（含自身）。</translation>
    </message>
    <message>
        <source>examine</source>
        <translation>考察</translation>
    </message>
    <message>
        <source>This point has only {points} within eps. It is a border point, and spreads no further.</source>
        <translation>该点的 eps 邻域内只有 {points}。它是边界点，簇不再由它扩展。</translation>
    </message>
    <message>
        <source>spread</source>
        <translation>扩展</translation>
    </message>
    <message>
        <source>Cluster {n} spreads through its frontier, and takes in {points}.</source>
        <translation>簇 {n} 从前沿向外扩展，纳入 {points}。</translation>
    </message>
    <message>
        <source>It is a border point: only {points} within eps, but a core point is {gap} away.</source>
        <translation>它是边界点：eps 邻域内只有 {points}，但距一个核心点仅 {gap}。</translation>
    </message>
    <message>
        <source>This point has {points} within eps, so it is a core point. It starts cluster {n}.</source>
        <translation>该点的 eps 邻域内有 {points}，因此是核心点。簇 {n} 由它开始。</translation>
    </message>
    <message>
        <source>This point of the frontier has {points} within eps: a core point, so cluster {n} spreads.</source>
        <translation>前沿上的这个点，eps 邻域内有 {points}：它是核心点，簇 {n} 继续扩展。</translation>
    </message>
    <message>
        <source>This point has only {points} within eps, fewer than {least}. It is noise, for now.</source>
        <translation>该点的 eps 邻域内只有 {points}，少于 {least} 个。暂且记为噪声。</translation>
    </message>
    <message>
        <source>{count:,} more clusters form in the same way, with {points} in all.</source>
        <translation>以同样的方式又形成 {count:,} 个簇，共 {points}。</translation>
    </message>
    <message>
        <source>An unvisited core point starts cluster {n}, which takes in {points}.</source>
        <translation>簇 {n} 由一个未访问的核心点开始，纳入 {points}。</translation>
    </message>
    <message>
        <source>It is a core point: {points} within eps, and {least} are enough.</source>
        <translation>它是核心点：eps 邻域内有 {points}，而 {least} 个就已足够。</translation>
    </message>
    <message>
        <source>It is noise: only {points} within eps, and there is no core point.</source>
        <translation>它是噪声：eps 邻域内只有 {points}，而且不存在核心点。</translation>
    </message>
    <message>
        <source>It is noise: only {points} within eps, and the nearest core point is {gap} away.</source>
        <translation>它是噪声：eps 邻域内只有 {points}，最近的核心点距它 {gap}。</translation>
    </message>
    <message>
        <source>There are fewer rows than the minimum points, so all are noise: lower the minimum points.</source>
        <translation>行数少于最少点数，因此全是噪声：请减小最少点数。</translation>
    </message>
    <message>
        <source>Every point is noise: raise eps, or lower the minimum points.</source>
        <translation>所有点都是噪声：请增大 eps，或减小最少点数。</translation>
    </message>
    <message>
        <source>There is only one cluster: lower eps to split it.</source>
        <translation>只有一个簇：减小 eps 可将它分开。</translation>
    </message>
    <message>
        <source>With eps {eps}: {clusters}, and {points} ({share}) left as noise.</source>
        <translation>eps 为 {eps} 时：{clusters}，另有 {points}（{share}）为噪声。</translation>
    </message>
    <message>
        <source>With eps {eps}: {clusters}, and no noise.</source>
        <translation>eps 为 {eps} 时：{clusters}，没有噪声。</translation>
    </message>
    <message>
        <source>There is only one cluster, and most points are noise: raise eps.</source>
        <translation>只有一个簇，且多数点是噪声：请增大 eps。</translation>
    </message>
    <message>
        <source>Choosing eps…</source>
        <translation>正在选择 eps…</translation>
    </message>
    <message>
        <source>Euclidean</source>
        <translation>欧氏</translation>
    </message>
    <message>
        <source>Manhattan</source>
        <translation>曼哈顿</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>余弦</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>This data is not in a file of its own: save a project, and give that to “clusterstage run”.</source>
        <translation>这份数据没有独立的文件：请先保存为项目，再交给“clusterstage run”。</translation>
    </message>
    <message>
        <source>Cells given a leading apostrophe, so that no spreadsheet runs them as formulas: {count:,}.</source>
        <translation>为防止电子表格当作公式执行，已在开头加上单引号的单元格：{count:,} 个。</translation>
    </message>
    <message>
        <source>Writing the table…</source>
        <translation>正在写入表格…</translation>
    </message>
    <message>
        <source>Its data is beside it, in {file}.</source>
        <translation>所需数据在同一文件夹的{file}中。</translation>
    </message>
    <message>
        <source>A sheet holds {most:,} rows and the table has {rows:,}: save it as CSV.</source>
        <translation>工作表最多容纳 {most:,} 行，而表格有 {rows:,} 行：请保存为 CSV。</translation>
    </message>
    <message>
        <source>A cell in {name} is too long for a sheet: save the table as CSV.</source>
        <translation>{name}中有单元格过长，工作表容纳不下：请将表格保存为 CSV。</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>{file} is an input; choose another name for the output.</source>
        <translation>{file}是输入文件；请为输出另取一个名字。</translation>
    </message>
    <message>
        <source>{file} is read-only, or is not an ordinary file.</source>
        <translation>{file}是只读的，或不是普通文件。</translation>
    </message>
    <message>
        <source>{file} cannot be written: {why}.</source>
        <translation>无法写入{file}：{why}。</translation>
    </message>
    <message>
        <source>{file} cannot be replaced. Is it open in another program?</source>
        <translation>无法替换 {file}。它是否正在其他程序中打开？</translation>
    </message>
    <message>
        <source>Distances between the clusters</source>
        <translation>簇间距离</translation>
    </message>
    <message>
        <source>Merging clusters…</source>
        <translation>正在合并簇…</translation>
    </message>
    <message>
        <source>Use Ward</source>
        <translation>改用 Ward</translation>
    </message>
    <message>
        <source>Measuring every pair…</source>
        <translation>正在计算两两距离…</translation>
    </message>
    <message>
        <source>Ward</source>
        <translation>Ward</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>单链接</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>全链接</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>均链接</translation>
    </message>
    <message>
        <source>Centroid</source>
        <translation>质心链接</translation>
    </message>
    <message>
        <source>Hierarchy</source>
        <translation>层次聚类</translation>
    </message>
    <message>
        <source>How far apart two clusters are. Ward: by the SSE that merging adds. Single: their nearest pair. Complete: their farthest pair. Average: all their pairs. Centroid: their centres.</source>
        <translation>如何衡量两簇的距离。Ward：合并所增加的误差平方和。单链接：最近的一对点。全链接：最远的一对点。均链接：所有点对的平均。质心链接：两个质心。</translation>
    </message>
    <message>
        <source>Each new row gets the cluster of the nearest row that was clustered.</source>
        <translation>每个新行归入离它最近的已聚类行所在的簇。</translation>
    </message>
    <message>
        <source>cut into {clusters}</source>
        <translation>切分为 {clusters}</translation>
    </message>
    <message>
        <source>Make each point a cluster</source>
        <translation>每个点自成一簇</translation>
    </message>
    <message>
        <source>Merge the closest two, until one is left</source>
        <translation>合并最近的两簇，直到只剩一簇</translation>
    </message>
    <message>
        <source>Cut the tree into k clusters</source>
        <translation>把树切分为 k 个簇</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Rows, larger side</source>
        <translation>较大一方的行数</translation>
    </message>
    <message>
        <source>Rows, smaller side</source>
        <translation>较小一方的行数</translation>
    </message>
    <message>
        <source>Clusters left</source>
        <translation>剩余簇数</translation>
    </message>
    <message>
        <source>Merges</source>
        <translation>合并记录</translation>
    </message>
    <message>
        <source>Linkage</source>
        <translation>链接方式</translation>
    </message>
    <message>
        <source>{linkage} linkage works only with Euclidean distance; for {distance} distance, choose single, complete or average linkage.</source>
        <translation>“{linkage}”只适用于欧氏距离；使用{distance}距离时，请选择单链接、全链接或均链接。</translation>
    </message>
    <message>
        <source>A tree needs at least two rows.</source>
        <translation>建树至少需要两行数据。</translation>
    </message>
    <message>
        <source>{points}. At first, each is a cluster of its own.</source>
        <translation>{points}。起初每个点自成一簇。</translation>
    </message>
    <message>
        <source>merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>{count:,} merges at once, up to height {height}, leave {clusters}.</source>
        <translation>一次完成 {count:,} 次合并，高度达到 {height}，剩下 {clusters}。</translation>
    </message>
    <message>
        <source>cut</source>
        <translation>切分</translation>
    </message>
    <message>
        <source>Two points merge, which leaves {clusters}.</source>
        <translation>两个点合并，剩下 {clusters}。</translation>
    </message>
    <message>
        <source>A point joins a cluster of {one:,}, which leaves {clusters}.</source>
        <translation>一个点并入含 {one:,} 个点的簇，剩下 {clusters}。</translation>
    </message>
    <message>
        <source>This adds the least to the SSE, at height {height}.</source>
        <translation>这次合并使误差平方和增加最少，高度为 {height}。</translation>
    </message>
    <message>
        <source>Their nearest pair is {height} apart.</source>
        <translation>两簇最近的一对点相距 {height}。</translation>
    </message>
    <message>
        <source>Their farthest pair is {height} apart.</source>
        <translation>两簇最远的一对点相距 {height}。</translation>
    </message>
    <message>
        <source>Their pairs are {height} apart on average.</source>
        <translation>两簇的点对平均相距 {height}。</translation>
    </message>
    <message>
        <source>Their centres are {height} apart.</source>
        <translation>两簇的质心相距 {height}。</translation>
    </message>
    <message>
        <source>No row of {table} has a usable value in every clustered column.</source>
        <translation>{table}中没有一行在所有聚类列上都有可用的值。</translation>
    </message>
    <message>
        <source>Left out for a missing or unusable value: {rows}.</source>
        <translation>因值缺失或不可用而排除：{rows}。</translation>
    </message>
    <message>
        <source>{table} lacks these clustered columns: {names}.</source>
        <translation>{table}缺少这些聚类列：{names}。</translation>
    </message>
    <message>
        <source>The column {name} of {table} holds no numbers.</source>
        <translation>{table}的{name}列不含数字。</translation>
    </message>
    <message>
        <source>It is {own} from its own centre, and {other} from the next, that of cluster {n}.</source>
        <translation>它距本簇质心 {own}，距次近的簇 {n} 的质心 {other}。</translation>
    </message>
    <message>
        <source>On average it is a = {a} from the rest of its cluster and b = {b} from cluster {n}, so its silhouette, (b − a) / max(a, b), is {value}.</source>
        <translation>它到本簇其余各点的平均距离 a = {a}，到簇 {n} 的平均距离 b = {b}，因此轮廓系数 (b − a) / max(a, b) 为 {value}。</translation>
    </message>
    <message>
        <source>It is {gap} from its cluster&apos;s centre.</source>
        <translation>它距本簇质心 {gap}。</translation>
    </message>
    <message>
        <source>It is alone in its cluster, so its silhouette is 0.</source>
        <translation>它自成一簇，因此轮廓系数为 0。</translation>
    </message>
    <message>
        <source>{rows} ({share}): {traits}.</source>
        <translation>{rows}（{share}）：{traits}。</translation>
    </message>
    <message>
        <source>near the overall mean in every column</source>
        <translation>各列都接近总体均值</translation>
    </message>
    <message>
        <source>Describing the clusters…</source>
        <translation>正在描述各簇…</translation>
    </message>
    <message>
        <source>high {name} ({mean} against {overall} overall)</source>
        <translation>{name} 偏高（{mean}，总体为 {overall}）</translation>
    </message>
    <message>
        <source>low {name} ({mean} against {overall} overall)</source>
        <translation>{name} 偏低（{mean}，总体为 {overall}）</translation>
    </message>
    <message>
        <source>by choice</source>
        <translation>手动排除</translation>
    </message>
    <message>
        <source>near the overall mean, and least so in {name} ({mean} against {overall})</source>
        <translation>接近总体均值，偏离最大的是 {name}（{mean}，总体为 {overall}）</translation>
    </message>
    <message>
        <source>The silhouette, {ours}, beats the {chance} that data without clusters gets.</source>
        <translation>轮廓系数为 {ours}，高于无簇数据的 {chance}。</translation>
    </message>
    <message>
        <source>the SSE&apos;s elbow</source>
        <translation>误差平方和的肘部</translation>
    </message>
    <message>
        <source>the silhouette</source>
        <translation>轮廓系数</translation>
    </message>
    <message>
        <source>Calinski-Harabasz</source>
        <translation>CH 指数</translation>
    </message>
    <message>
        <source>Davies-Bouldin</source>
        <translation>DB 指数</translation>
    </message>
    <message>
        <source>the gap statistic</source>
        <translation>间隔统计量</translation>
    </message>
    <message>
        <source>For k = {k}: {measures}.</source>
        <translation>支持 k = {k} 的：{measures}。</translation>
    </message>
    <message>
        <source>The measures disagree, but {some} of {all} favour k = {k}.</source>
        <translation>各指标并不一致，但 {all} 个中有 {some} 个支持 k = {k}。</translation>
    </message>
    <message>
        <source>k = {k} fits best, and the clusters are clear.</source>
        <translation>k = {k} 最合适，各簇界限清晰。</translation>
    </message>
    <message>
        <source>k = {k} fits best, but the clusters are weak.</source>
        <translation>k = {k} 最合适，但簇结构较弱。</translation>
    </message>
    <message>
        <source>No clear clusters. If you must split the data, k = {k} does it best.</source>
        <translation>没有明显的簇。若一定要划分，k = {k} 最好。</translation>
    </message>
    <message>
        <source>This k is at the end of the range, so try a wider one.</source>
        <translation>这个 k 位于范围的末端，请试试更大的范围。</translation>
    </message>
    <message>
        <source>All the measures agree.</source>
        <translation>各项指标一致。</translation>
    </message>
    <message>
        <source>The silhouette, {ours}, is about what data without clusters gets ({chance}).</source>
        <translation>轮廓系数为 {ours}，与无簇数据的（{chance}）相差无几。</translation>
    </message>
    <message>
        <source>The rows form one mass: no cluster of any size has empty space around it.</source>
        <translation>各行连成一片：没有哪个成规模的簇四周留有空隙。</translation>
    </message>
    <message>
        <source>But the clusters run into each other, with little empty space between.</source>
        <translation>但各簇彼此相连，中间几乎没有空隙。</translation>
    </message>
    <message>
        <source>This k is at the start of the range, so try smaller values too.</source>
        <translation>这个 k 位于范围的起点，请也试试更小的值。</translation>
    </message>
    <message>
        <source>The measures disagree.</source>
        <translation>各项指标不一致。</translation>
    </message>
    <message>
        <source>Comparing with data that has no clusters…</source>
        <translation>正在与无簇数据比较…</translation>
    </message>
    <message>
        <source>But a cluster has too few rows to tell it from chance or outliers.</source>
        <translation>但有的簇行数太少，无法与偶然或离群点区分。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>very stable</source>
        <translation>非常稳定</translation>
    </message>
    <message>
        <source>stable</source>
        <translation>稳定</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>存疑</translation>
    </message>
    <message>
        <source>not to be trusted</source>
        <translation>不可信</translation>
    </message>
    <message>
        <source>Stability is computed for up to {most} clusters.</source>
        <translation>稳定性最多只能对 {most} 个簇计算。</translation>
    </message>
    <message>
        <source>Resampling…</source>
        <translation>正在重抽样…</translation>
    </message>
    <message>
        <source>The range of k must run upwards, from 2 or more to at most {most}.</source>
        <translation>k 的范围须从小到大，最小为 2，最大为 {most}。</translation>
    </message>
    <message>
        <source>There are only {n:,} distinct rows, too few for k from {low}.</source>
        <translation>只有 {n:,} 行互不相同，不足以从 k = {low} 开始尝试。</translation>
    </message>
    <message>
        <source>Trying k = {k}…</source>
        <translation>正在尝试 k = {k}…</translation>
    </message>
    <message>
        <source>{table}: {rows} of {columns}.</source>
        <translation>{table}：{rows}，列为 {columns}。</translation>
    </message>
    <message>
        <source>{length} apart; height {height}</source>
        <translation>相距 {length}；高度 {height}</translation>
    </message>
    <message>
        <source>Distances to the centres</source>
        <translation>到各质心的距离</translation>
    </message>
    <message>
        <source>The new means</source>
        <translation>新的均值</translation>
    </message>
    <message>
        <source>The points</source>
        <translation>各点</translation>
    </message>
    <message>
        <source>squared</source>
        <translation>平方</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>The chance of being next</source>
        <translation>成为下一个质心的概率</translation>
    </message>
    <message>
        <source>to {n}</source>
        <translation>到 {n}</translation>
    </message>
    <message>
        <source>sum / count</source>
        <translation>总和 / 个数</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>All {count} random starts end about equally well here. Try a larger k.</source>
        <translation>{count} 次随机初始化的结果都差不多。请试试更大的 k。</translation>
    </message>
    <message>
        <source>Trying random starts…</source>
        <translation>正在尝试随机初始化…</translation>
    </message>
    <message>
        <source>Refining…</source>
        <translation>正在优化…</translation>
    </message>
    <message>
        <source>Running scikit-learn…</source>
        <translation>正在运行 scikit-learn…</translation>
    </message>
    <message>
        <source>The centres in {file} lack the columns {names}: its header must name each clustered column.</source>
        <translation>{file}中的质心缺少{names}列：表头须列出每个聚类列。</translation>
    </message>
    <message>
        <source>A centre in {file} has no number for {name}.</source>
        <translation>{file}中有质心缺少{name}的数值。</translation>
    </message>
    <message>
        <source>The rows are too much alike to make {k:,} clusters.</source>
        <translation>各行过于相似，无法分成 {k:,} 个簇。</translation>
    </message>
    <message>
        <source>k-means++</source>
        <translation>k-means++</translation>
    </message>
    <message>
        <source>Random rows</source>
        <translation>随机选行</translation>
    </message>
    <message>
        <source>Random in box</source>
        <translation>范围内随机</translation>
    </message>
    <message>
        <source>Farthest first</source>
        <translation>最远优先</translation>
    </message>
    <message>
        <source>Given centres</source>
        <translation>指定质心</translation>
    </message>
    <message>
        <source>k-means</source>
        <translation>k 均值</translation>
    </message>
    <message>
        <source>Where the centres begin. k-means++ spreads them out, and is the best choice for analysis.</source>
        <translation>质心从哪里开始。k-means++ 使质心彼此分散，最适合用于分析。</translation>
    </message>
    <message>
        <source>Try this many starts, and keep the one that ends with the lowest SSE.</source>
        <translation>尝试这么多次初始化，保留误差平方和最小的一次。</translation>
    </message>
    <message>
        <source>Stop after this many iterations, even if points are still changing cluster.</source>
        <translation>达到这个迭代次数即停止，即使仍有点在换簇。</translation>
    </message>
    <message>
        <source>Stop once the centres&apos; squared shift is this small, relative to the data&apos;s variance. At 0, go on until no point changes.</source>
        <translation>质心位移的平方相对于数据方差小到这个程度即停止。设为 0 则持续到没有点换簇。</translation>
    </message>
    <message>
        <source>After converging, try moving centres from where they help least to where the error is largest. Automatic does so only after a k-means++ start.</source>
        <translation>收敛后，尝试把作用最小的质心移到误差最大处。“自动”只在 k-means++ 初始化后进行。</translation>
    </message>
    <message>
        <source>Each new row gets the cluster of the nearest centre.</source>
        <translation>每个新行归入最近质心所在的簇。</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Pick k starting centres</source>
        <translation>选取 k 个初始质心</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Until no point changes</source>
        <translation>直到没有点换簇</translation>
    </message>
    <message>
        <source>1 iteration</source>
        <translation>1 次迭代</translation>
    </message>
    <message>
        <source>{count:,} iterations</source>
        <translation>{count:,} 次迭代</translation>
    </message>
    <message>
        <source>k-means reached its limit of {count:,} before it converged.</source>
        <translation>k 均值在收敛前达到了 {count:,} 次的迭代上限。</translation>
    </message>
    <message>
        <source>converged after {iterations}</source>
        <translation>{iterations}后收敛</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>SSE</source>
        <translation>误差平方和</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>位移</translation>
    </message>
    <message>
        <source>Points changed</source>
        <translation>换簇点数</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>迭代</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>初始化</translation>
    </message>
    <message>
        <source>The same seed always makes the same random choices.</source>
        <translation>相同的种子总是作出相同的随机选择。</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>初始化次数</translation>
    </message>
    <message>
        <source>Iteration limit</source>
        <translation>迭代上限</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>Refinement</source>
        <translation>优化</translation>
    </message>
    <message>
        <source>seed {seed}</source>
        <translation>种子 {seed}</translation>
    </message>
    <message>
        <source>refined</source>
        <translation>已优化</translation>
    </message>
    <message>
        <source>Give each point its nearest centre</source>
        <translation>把每个点分给最近的质心</translation>
    </message>
    <message>
        <source>Move each centre to its mean</source>
        <translation>把每个质心移到簇的均值</translation>
    </message>
    <message>
        <source>No starting centres are given: place them on the canvas, or load a file.</source>
        <translation>尚未指定初始质心：请在画布上放置，或从文件载入。</translation>
    </message>
    <message>
        <source>The starting centres do not have one value for each clustered column.</source>
        <translation>初始质心的值与聚类列没有一一对应。</translation>
    </message>
    <message>
        <source>k is {k:,}, but all the rows are the same.</source>
        <translation>k 为 {k:,}，但所有行都相同。</translation>
    </message>
    <message>
        <source>k is {k:,}, but there are only {n:,} distinct rows.</source>
        <translation>k 为 {k:,}，但只有 {n:,} 行互不相同。</translation>
    </message>
    <message>
        <source>Start {n} of {count}…</source>
        <translation>第 {n} 次初始化，共 {count} 次…</translation>
    </message>
    <message>
        <source>stopped after {iterations}</source>
        <translation>{iterations}后停止</translation>
    </message>
    <message>
        <source>converged after {iterations}, then refined</source>
        <translation>{iterations}后收敛，并已优化</translation>
    </message>
    <message>
        <source>{count} restarts</source>
        <translation>初始化 {count} 次</translation>
    </message>
    <message>
        <source>k-means: iteration {n}…</source>
        <translation>k 均值：第 {n} 次迭代…</translation>
    </message>
    <message>
        <source>A starting centre lies outside the range that its column can take.</source>
        <translation>有初始质心超出了该列的取值范围。</translation>
    </message>
    <message>
        <source>Refine while the SSE falls</source>
        <translation>优化，直到误差不再下降</translation>
    </message>
    <message>
        <source>Picking the starting centres…</source>
        <translation>正在选取初始质心…</translation>
    </message>
    <message>
        <source>Iteration {n}</source>
        <translation>第 {n} 次迭代</translation>
    </message>
    <message>
        <source>Refinement {n}</source>
        <translation>第 {n} 次优化</translation>
    </message>
    <message>
        <source>start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>{points}, to be split into {clusters}.</source>
        <translation>{points}，将分成 {clusters}。</translation>
    </message>
    <message>
        <source>pick</source>
        <translation>选取</translation>
    </message>
    <message>
        <source>assign</source>
        <translation>分配</translation>
    </message>
    <message>
        <source>Iteration {n}: each point joins its nearest centre, a change for {points}.</source>
        <translation>第 {n} 次迭代：每个点归入最近的质心，有 {points}换簇。</translation>
    </message>
    <message>
        <source>relocate</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Centres {n} have no points, so they jump to the points that are served worst.</source>
        <translation>质心 {n} 没有分到点，于是跳到离质心最远的那些点上。</translation>
    </message>
    <message>
        <source>move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>refine</source>
        <translation>优化</translation>
    </message>
    <message>
        <source>Refinement {n}: centres are added where the error is largest, and the least useful are removed. SSE falls from {before} to {after}.</source>
        <translation>第 {n} 次优化：在误差最大处增加质心，再去掉作用最小的质心。误差平方和从 {before} 降到 {after}。</translation>
    </message>
    <message>
        <source>k-means starts from the given centres, to split {points} into {clusters}.</source>
        <translation>k 均值从指定的质心出发，把 {points}分成 {clusters}。</translation>
    </message>
    <message>
        <source>{points}, to be split into {clusters}. This is the best of {restarts} starts.</source>
        <translation>{points}，将分成 {clusters}。这是 {restarts} 次初始化中最好的一次。</translation>
    </message>
    <message>
        <source>Centre {n} is a random spot in the box around the data.</source>
        <translation>质心 {n} 是数据范围内的一个随机位置。</translation>
    </message>
    <message>
        <source>Iteration {n}: no point changes cluster, so k-means has converged. SSE is {sse}.</source>
        <translation>第 {n} 次迭代：没有点换簇，k 均值已收敛。误差平方和为 {sse}。</translation>
    </message>
    <message>
        <source>Iteration {n}: each point joins its nearest centre. SSE is {sse}.</source>
        <translation>第 {n} 次迭代：每个点归入最近的质心。误差平方和为 {sse}。</translation>
    </message>
    <message>
        <source>Centre {n} has no points, so it jumps to the point that is served worst.</source>
        <translation>质心 {n} 没有分到点，于是跳到离质心最远的点上。</translation>
    </message>
    <message>
        <source>Iteration {n}: each centre moves to the mean of its points.</source>
        <translation>第 {n} 次迭代：每个质心移到所属各点的均值。</translation>
    </message>
    <message>
        <source>Centre {n} is a point picked at random.</source>
        <translation>质心 {n} 是随机选出的一个点。</translation>
    </message>
    <message>
        <source>The stronger a point&apos;s shade, the likelier it is to be next.</source>
        <translation>点的颜色越浓，越可能成为下一个质心。</translation>
    </message>
    <message>
        <source>SSE stays at {sse}.</source>
        <translation>误差平方和仍为 {sse}。</translation>
    </message>
    <message>
        <source>SSE falls from {before} to {after}.</source>
        <translation>误差平方和从 {before} 降到 {after}。</translation>
    </message>
    <message>
        <source>The move is within the tolerance, so k-means stops.</source>
        <translation>位移已在容差之内，k 均值停止。</translation>
    </message>
    <message>
        <source>Centre {n} is the point farthest from all the centres so far.</source>
        <translation>质心 {n} 是离现有各质心最远的点。</translation>
    </message>
    <message>
        <source>Centre {n} is the best of a few points drawn by their chances.</source>
        <translation>质心 {n} 是按概率抽出的几个点中最好的一个。</translation>
    </message>
    <message>
        <source>This is the iteration limit.</source>
        <translation>已达到迭代上限。</translation>
    </message>
    <message>
        <source>saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>The clusters as they were saved.</source>
        <translation>保存时的各簇。</translation>
    </message>
    <message>
        <source>k is {k:,}, but the data has only {rows}.</source>
        <translation>k 为 {k:,}，但数据只有 {rows}。</translation>
    </message>
    <message>
        <source>Computing silhouettes…</source>
        <translation>正在计算轮廓系数…</translation>
    </message>
    <message>
        <source>{label} must be {expected}, not {value}.</source>
        <translation>{label}必须是{expected}，不能是 {value}。</translation>
    </message>
    <message>
        <source>a whole number from {low:,} to {high:,}</source>
        <translation>{low:,} 到 {high:,} 之间的整数</translation>
    </message>
    <message>
        <source>one of {choices}</source>
        <translation>{choices} 之一</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Clusters (k)</source>
        <translation>簇数（k）</translation>
    </message>
    <message>
        <source>How many clusters to find.</source>
        <translation>要找出多少个簇。</translation>
    </message>
    <message>
        <source>a number above 0</source>
        <translation>大于 0 的数</translation>
    </message>
    <message>
        <source>a number, 0 or more</source>
        <translation>不小于 0 的数</translation>
    </message>
    <message>
        <source>The file was saved by a newer Clusterstage, in format {theirs}; this one reads {ours}.</source>
        <translation>此文件由更新版本的 Clusterstage 以格式 {theirs} 保存；本版本只能读取格式 {ours}。</translation>
    </message>
    <message>
        <source>{file} is damaged, or is not a Clusterstage file ({why}).</source>
        <translation>{file}已损坏，或不是 Clusterstage 文件（{why}）。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>These are the saved clusters. A new run gives slightly different ones.</source>
        <translation>这些是保存时的簇。重新运行的结果会略有不同。</translation>
    </message>
    <message>
        <source>Silhouette</source>
        <translation>轮廓系数</translation>
    </message>
    <message>
        <source>Spread between the clusters against spread within them. Higher is better.</source>
        <translation>簇间离散程度与簇内离散程度之比，越高越好。</translation>
    </message>
    <message>
        <source>Summed squared distance from each row to its centre. Lower is tighter; more clusters lower it.</source>
        <translation>各行到其质心的距离平方之和。越低越紧凑；簇越多，它越低。</translation>
    </message>
    <message>
        <source>How much each cluster overlaps its most similar one. Lower is better; 0 is the least.</source>
        <translation>每个簇与最相似的簇的重叠程度。越低越好，最小为 0。</translation>
    </message>
    <message>
        <source>Silhouette (estimate ± {margin})</source>
        <translation>轮廓系数（估计值 ± {margin}）</translation>
    </message>
    <message>
        <source>Undefined, because every row sits exactly on its centre.</source>
        <translation>没有定义，因为每一行都恰好位于其质心上。</translation>
    </message>
    <message>
        <source>Choose a column of known classes to see how well the clusters match them.</source>
        <translation>选择一列已知类别，即可查看各簇与它的吻合程度。</translation>
    </message>
    <message>
        <source>Agreement with the known classes: 1 is a perfect match, 0 is chance.</source>
        <translation>与已知类别的一致程度：1 为完全一致，0 为随机水平。</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>How to read it</source>
        <translation>如何解读</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>各簇</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Not computed yet.</source>
        <translation>尚未计算。</translation>
    </message>
    <message>
        <source>Score (−SSE)</source>
        <translation>得分（−SSE）</translation>
    </message>
    <message>
        <source>The SSE negated, as scikit-learn scores. Higher is better.</source>
        <translation>误差平方和的相反数，即 scikit-learn 的得分。越高越好。</translation>
    </message>
    <message>
        <source>Adjusted Rand index</source>
        <translation>调整兰德指数</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>Silhouette (estimate)</source>
        <translation>轮廓系数（估计值）</translation>
    </message>
    <message>
        <source>Stability</source>
        <translation>稳定性</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Rows used</source>
        <translation>所用行数</translation>
    </message>
    <message>
        <source>{used:,} of {all:,}</source>
        <translation>{used:,}（共 {all:,}）</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置项</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>1 row</source>
        <translation>1 行</translation>
    </message>
    <message>
        <source>{count:,} rows</source>
        <translation>{count:,} 行</translation>
    </message>
    <message>
        <source>1 point</source>
        <translation>1 个点</translation>
    </message>
    <message>
        <source>{count:,} points</source>
        <translation>{count:,} 个点</translation>
    </message>
    <message>
        <source>1 column</source>
        <translation>1 列</translation>
    </message>
    <message>
        <source>{count:,} columns</source>
        <translation>{count:,} 列</translation>
    </message>
    <message>
        <source>1 cluster</source>
        <translation>1 个簇</translation>
    </message>
    <message>
        <source>{count:,} clusters</source>
        <translation>{count:,} 个簇</translation>
    </message>
    <message>
        <source>{shown} and {count:,} more</source>
        <translation>{shown}，另有 {count:,} 项</translation>
    </message>
    <message>
        <source>Pseudocode and charts</source>
        <translation>伪代码和图表</translation>
    </message>
    <message>
        <source>column {name}</source>
        <translation>列{name}</translation>
    </message>
    <message>
        <source>look for the bend</source>
        <translation>寻找拐点</translation>
    </message>
    <message>
        <source>lower is better</source>
        <translation>越低越好</translation>
    </message>
    <message>
        <source>higher is better</source>
        <translation>越高越好</translation>
    </message>
    <message>
        <source>Export the picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>{file} was not opened.</source>
        <translation>未能打开{file}。</translation>
    </message>
    <message>
        <source>Save your work on {name} as a project?</source>
        <translation>要把对{name}所做的工作保存为项目吗？</translation>
    </message>
    <message>
        <source>Clusterstage {version}: cluster a table, and watch the method at work. MIT licence.</source>
        <translation>Clusterstage {version}：对表格聚类，并观看算法如何运行。MIT 许可证。</translation>
    </message>
    <message>
        <source>About Clusterstage</source>
        <translation>关于 Clusterstage</translation>
    </message>
    <message>
        <source>The examples</source>
        <translation>示例数据</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>The file holds binary data, or text whose encoding has to be chosen in the import options.</source>
        <translation>该文件是二进制数据，或是需要在导入选项中指定编码的文本。</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>示例(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Import options…</source>
        <translation>导入选项(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Check the data…</source>
        <translation>检查数据(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Save the project</source>
        <translation>保存项目(&amp;S)</translation>
    </message>
    <message>
        <source>Save the project &amp;as…</source>
        <translation>项目另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export the table…</source>
        <translation>导出表格(&amp;E)…</translation>
    </message>
    <message>
        <source>Export the se&amp;lected rows…</source>
        <translation>导出所选行(&amp;L)…</translation>
    </message>
    <message>
        <source>Export the &amp;picture…</source>
        <translation>导出图片(&amp;P)…</translation>
    </message>
    <message>
        <source>Export the a&amp;nimation…</source>
        <translation>导出动画(&amp;N)…</translation>
    </message>
    <message>
        <source>Export a repor&amp;t…</source>
        <translation>导出报告(&amp;T)…</translation>
    </message>
    <message>
        <source>Export as P&amp;ython…</source>
        <translation>导出为 Python(&amp;Y)…</translation>
    </message>
    <message>
        <source>Assi&amp;gn the rows of a file…</source>
        <translation>为文件中的行分配簇(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Paste cells as data</source>
        <translation>粘贴单元格作为数据(&amp;P)</translation>
    </message>
    <message>
        <source>Copy the p&amp;icture</source>
        <translation>复制图片(&amp;I)</translation>
    </message>
    <message>
        <source>Copy as co&amp;mmand</source>
        <translation>复制为命令(&amp;M)</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Lines to the centres</source>
        <translation>到质心的连线</translation>
    </message>
    <message>
        <source>Arithmetic, for a few points</source>
        <translation>演算过程（少量点）</translation>
    </message>
    <message>
        <source>Reset view</source>
        <translation>重置视图</translation>
    </message>
    <message>
        <source>System theme</source>
        <translation>跟随系统主题</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>浅色主题</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>深色主题</translation>
    </message>
    <message>
        <source>Choose &amp;k</source>
        <translation>选择 &amp;k</translation>
    </message>
    <message>
        <source>Si&amp;de by side</source>
        <translation>并排比较(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>取消(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Play or pause</source>
        <translation>播放或暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Step &amp;forward</source>
        <translation>前进一步(&amp;F)</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>后退一步(&amp;B)</translation>
    </message>
    <message>
        <source>Go to the &amp;start</source>
        <translation>回到开头(&amp;S)</translation>
    </message>
    <message>
        <source>Go to the &amp;end</source>
        <translation>跳到结尾(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;New point…</source>
        <translation>新的点(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>演示(&amp;P)</translation>
    </message>
    <message>
        <source>Present on &amp;display</source>
        <translation>在指定显示器上演示(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Start a lesson</source>
        <translation>开始一节课(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Next scene</source>
        <translation>下一场景(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;vious scene</source>
        <translation>上一场景(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Add this view as a scene</source>
        <translation>将当前视图添加为场景(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Edit the lesson…</source>
        <translation>编辑课程(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;About Clusterstage</source>
        <translation>关于 Clusterstage(&amp;A)</translation>
    </message>
    <message>
        <source>mean {value}</source>
        <translation>均值 {value}</translation>
    </message>
    <message>
        <source>Cluster {n}: {rows}, mean silhouette {value}</source>
        <translation>簇 {n}：{rows}，平均轮廓系数 {value}</translation>
    </message>
    <message>
        <source>Silhouette of each row</source>
        <translation>每一行的轮廓系数</translation>
    </message>
    <message>
        <source>mean {value} ± {margin}, estimated</source>
        <translation>均值 {value} ± {margin}（估计）</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Try a new point here</source>
        <translation>在这里试一个新的点</translation>
    </message>
    <message>
        <source>Remove the new point</source>
        <translation>移除新的点</translation>
    </message>
    <message>
        <source>{name}: {share} of its variance lies between the clusters.</source>
        <translation>{name}：其方差有 {share} 来自簇间差异。</translation>
    </message>
    <message>
        <source>Spread of {name}</source>
        <translation>{name} 的分布</translation>
    </message>
    <message>
        <source>Cluster profiles</source>
        <translation>各簇画像</translation>
    </message>
    <message>
        <source>Make-up by {name}</source>
        <translation>按 {name} 的构成</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>总体</translation>
    </message>
    <message>
        <source>Separates</source>
        <translation>区分度</translation>
    </message>
    <message>
        <source>Click to see its spread.</source>
        <translation>单击可查看其分布。</translation>
    </message>
    <message>
        <source>SSE {value}</source>
        <translation>误差平方和 {value}</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>画布</translation>
    </message>
    <message>
        <source>Click on the canvas to place each starting centre.</source>
        <translation>在画布上单击，逐个放置初始质心。</translation>
    </message>
    <message>
        <source>silhouette {value}</source>
        <translation>轮廓系数 {value}</translation>
    </message>
    <message>
        <source>{share} noise</source>
        <translation>噪声 {share}</translation>
    </message>
    <message>
        <source>Click or drag on the canvas to draw points.</source>
        <translation>在画布上单击或拖动即可画点。</translation>
    </message>
    <message>
        <source>{points}. Press Run to cluster them.</source>
        <translation>{points}。按“运行”进行聚类。</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>原始数据</translation>
    </message>
    <message>
        <source>Clustered</source>
        <translation>聚类结果</translation>
    </message>
    <message>
        <source>The run was stopped here.</source>
        <translation>运行在此处被停止。</translation>
    </message>
    <message>
        <source>Gap statistic</source>
        <translation>间隔统计量</translation>
    </message>
    <message>
        <source>Measures against k</source>
        <translation>各指标随 k 的变化</translation>
    </message>
    <message>
        <source>Use k = {k}</source>
        <translation>使用 k = {k}</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>Saved {file}.</source>
        <translation>已保存{file}。</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel 工作簿</translation>
    </message>
    <message>
        <source>Tab-separated text</source>
        <translation>制表符分隔的文本</translation>
    </message>
    <message>
        <source>Copied: {command}</source>
        <translation>已复制：{command}</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Copy this plot</source>
        <translation>复制此图</translation>
    </message>
    <message>
        <source>Save this plot…</source>
        <translation>保存此图…</translation>
    </message>
    <message>
        <source>Export the table</source>
        <translation>导出表格</translation>
    </message>
    <message>
        <source>Export as Python</source>
        <translation>导出为 Python</translation>
    </message>
    <message>
        <source>Export a report</source>
        <translation>导出报告</translation>
    </message>
    <message>
        <source>Assign the rows of a file</source>
        <translation>为文件中的行分配簇</translation>
    </message>
    <message>
        <source>Python script</source>
        <translation>Python 脚本</translation>
    </message>
    <message>
        <source>Save the assigned rows</source>
        <translation>保存已分配的行</translation>
    </message>
    <message>
        <source>Export the animation</source>
        <translation>导出动画</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>MP4 视频</translation>
    </message>
    <message>
        <source>GIF</source>
        <translation>GIF</translation>
    </message>
    <message>
        <source>PDF, a page for each step</source>
        <translation>PDF，每步一页</translation>
    </message>
    <message>
        <source>Storyboard on one sheet</source>
        <translation>单页分镜图</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>每秒帧数</translation>
    </message>
    <message>
        <source>With captions</source>
        <translation>包含字幕</translation>
    </message>
    <message>
        <source>MP4 plays in slide software; a GIF plays anywhere.</source>
        <translation>MP4 可在幻灯片软件中播放；GIF 在哪里都能播放。</translation>
    </message>
    <message>
        <source>In pixels.</source>
        <translation>单位为像素。</translation>
    </message>
    <message>
        <source>More are smoother, and take longer.</source>
        <translation>帧数越多越流畅，耗时也越长。</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 图像</translation>
    </message>
    <message>
        <source>The tree is cut into {clusters}.</source>
        <translation>树被切分为 {clusters}。</translation>
    </message>
    <message>
        <source>SVG (vector)</source>
        <translation>SVG（矢量）</translation>
    </message>
    <message>
        <source>Export the lesson</source>
        <translation>导出课程</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>The clipboard holds no cells. Copy some from a spreadsheet first.</source>
        <translation>剪贴板中没有单元格，请先从电子表格中复制。</translation>
    </message>
    <message>
        <source>Check the data…</source>
        <translation>检查数据…</translation>
    </message>
    <message>
        <source>Import options…</source>
        <translation>导入选项…</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>没有最近的文件</translation>
    </message>
    <message>
        <source>{name} has changes that are not saved.</source>
        <translation>{name}有尚未保存的更改。</translation>
    </message>
    <message>
        <source>Save the project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>Clusterstage project</source>
        <translation>Clusterstage 项目</translation>
    </message>
    <message>
        <source>Recover it</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Four seeds</source>
        <translation>四个种子</translation>
    </message>
    <message>
        <source>The four starts</source>
        <translation>四种初始化</translation>
    </message>
    <message>
        <source>Four linkages</source>
        <translation>四种链接方式</translation>
    </message>
    <message>
        <source>Find a bad start</source>
        <translation>寻找不良初始化</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排比较</translation>
    </message>
    <message>
        <source>Tick two to four runs.</source>
        <translation>请勾选二至四次运行。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Runs from the history…</source>
        <translation>历史中的运行…</translation>
    </message>
    <message>
        <source>Back to one run</source>
        <translation>回到单次运行</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Row name</source>
        <translation>行名</translation>
    </message>
    <message>
        <source>{method} needs coordinates, and this table holds only distances.</source>
        <translation>{method} 需要坐标，而此表只含距离。</translation>
    </message>
    <message>
        <source>Use k-medoids</source>
        <translation>改用 k 中心点</translation>
    </message>
    <message>
        <source>Around centres</source>
        <translation>围绕中心</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>树</translation>
    </message>
    <message>
        <source>By density</source>
        <translation>按密度</translation>
    </message>
    <message>
        <source>Gower&apos;s distance: numbers count by their range, categories as same or different.</source>
        <translation>Gower 距离：数值按其极差计，类别按相同或不同计。</translation>
    </message>
    <message>
        <source>These are places, so distances are in kilometres.</source>
        <translation>这些是地点，因此距离以千米计。</translation>
    </message>
    <message>
        <source>The distances are given; the picture is their classical scaling.</source>
        <translation>距离是给定的；图像是其经典多维标度。</translation>
    </message>
    <message>
        <source>row {row:,}</source>
        <translation>第 {row:,} 行</translation>
    </message>
    <message>
        <source>Drawing a map of the distances…</source>
        <translation>正在绘制距离图…</translation>
    </message>
    <message>
        <source>A matrix of distances has a column for each row, and a number in every cell.</source>
        <translation>距离矩阵的每一行都有对应的一列，且每个单元格都是数字。</translation>
    </message>
    <message>
        <source>A matrix of distances is symmetric, with 0 along its diagonal and no number below 0.</source>
        <translation>距离矩阵是对称的，对角线为 0，且没有小于 0 的数。</translation>
    </message>
    <message>
        <source>Great-circle distance needs two columns in degrees: a latitude and a longitude.</source>
        <translation>大圆距离需要两列以度为单位的数据：纬度和经度。</translation>
    </message>
    <message>
        <source>Dimension {n}: {share} of the distances</source>
        <translation>维度 {n}：占距离的 {share}</translation>
    </message>
    <message>
        <source>{table} has no numeric column to cluster, and no categories that repeat.</source>
        <translation>{table} 没有可聚类的数值列，也没有重复出现的类别。</translation>
    </message>
    <message>
        <source>A matrix of distances needs at least two items.</source>
        <translation>距离矩阵至少需要两个对象。</translation>
    </message>
    <message>
        <source>Read as similarities between {count:,} items: a distance is {top:g} less the similarity.</source>
        <translation>已读作 {count:,} 个对象之间的相似度：距离等于 {top:g} 减去相似度。</translation>
    </message>
    <message>
        <source>Read as distances between {count:,} items.</source>
        <translation>已读作 {count:,} 个对象之间的距离。</translation>
    </message>
    <message>
        <source>Where the two directions differ, their mean is used.</source>
        <translation>两个方向不同之处，取其平均值。</translation>
    </message>
    <message>
        <source>The matrix has two unlike values between {one} and {other}.</source>
        <translation>矩阵在 {one} 与 {other} 之间有两个不一致的值。</translation>
    </message>
    <message>
        <source>The matrix lacks the value between {one} and {other}.</source>
        <translation>矩阵缺少 {one} 与 {other} 之间的值。</translation>
    </message>
    <message>
        <source>row names</source>
        <translation>行名</translation>
    </message>
    <message>
        <source>Compared on the values that they have: {rows} with gaps.</source>
        <translation>按已有的值比较：{rows}有缺失。</translation>
    </message>
    <message>
        <source>The order of {name} lacks {words}.</source>
        <translation>{name} 的顺序中缺少 {words}。</translation>
    </message>
    <message>
        <source>These clusters come from a matrix of distances, so new rows have no place in them.</source>
        <translation>这些簇来自距离矩阵，因此无法放入新行。</translation>
    </message>
    <message>
        <source>around {row}</source>
        <translation>围绕 {row}</translation>
    </message>
    <message>
        <source>Central row</source>
        <translation>中心行</translation>
    </message>
    <message>
        <source>Summed distance from each row to its medoid. Lower is tighter.</source>
        <translation>各行到其中心点的距离之和。越低越紧密。</translation>
    </message>
    <message>
        <source>For dense clusters of any shape, with stray rows left out as noise.</source>
        <translation>适合任意形状的稠密簇，离散的行作为噪声。</translation>
    </message>
    <message>
        <source>How near a neighbour must be: scaled, or in km for places. Leave it empty for a suggestion.</source>
        <translation>邻居须有多近：按缩放后的单位，地点则按千米。留空则给出建议值。</translation>
    </message>
    <message>
        <source>This linkage needs every distance, which for {count:,} rows would take {memory}; it runs up to {most:,} rows, and {other} has no such limit.</source>
        <translation>这种链接方式需要全部距离，{count:,} 行将占用 {memory}；它最多处理 {most:,} 行，而{other}没有这一限制。</translation>
    </message>
    <message>
        <source>Ward linkage</source>
        <translation>Ward 链接</translation>
    </message>
    <message>
        <source>k-medoids</source>
        <translation>k 中心点</translation>
    </message>
    <message>
        <source>For clusters within clusters: a tree, which you cut where you like.</source>
        <translation>适合簇中有簇的数据：得到一棵树，可在任意处切开。</translation>
    </message>
    <message>
        <source>height {height}</source>
        <translation>高度 {height}</translation>
    </message>
    <message>
        <source>It first merges at height {height}, and its cluster is complete at {top}. The nearest row in it is {row}, {gap} away.</source>
        <translation>它在高度 {height} 首次合并，所在的簇在 {top} 处形成。簇中最近的是 {row}，相距 {gap}。</translation>
    </message>
    <message>
        <source>Its cluster meets another only at height {height}, above the cut.</source>
        <translation>它的簇要到高度 {height} 才与另一个簇相遇，高于切割线。</translation>
    </message>
    <message>
        <source>For round clusters of like size, each around its mean. The quickest.</source>
        <translation>适合大小相近、各自围绕均值的圆形簇。速度最快。</translation>
    </message>
    <message>
        <source>For clusters around real rows: categories, places, distances or outliers.</source>
        <translation>适合围绕真实行的簇：类别、地点、距离或离群值。</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>Each new row gets the cluster of the nearest medoid.</source>
        <translation>每个新行归入最近的中心点所在的簇。</translation>
    </message>
    <message>
        <source>Above {count:,} rows, the seed draws the sample.</source>
        <translation>超过 {count:,} 行时，用种子抽取样本。</translation>
    </message>
    <message>
        <source>Add the best medoid, k times</source>
        <translation>加入最佳中心点，共 k 次</translation>
    </message>
    <message>
        <source>Until no swap lowers the cost</source>
        <translation>直到没有交换能降低代价</translation>
    </message>
    <message>
        <source>1 swap</source>
        <translation>1 次交换</translation>
    </message>
    <message>
        <source>{count:,} swaps</source>
        <translation>{count:,} 次交换</translation>
    </message>
    <message>
        <source>Medoid</source>
        <translation>中心点</translation>
    </message>
    <message>
        <source>Swaps</source>
        <translation>交换</translation>
    </message>
    <message>
        <source>The marked distances add up to {cost}</source>
        <translation>标出的距离合计为 {cost}</translation>
    </message>
    <message>
        <source>Weigh each row against each medoid</source>
        <translation>权衡每一行与每个中心点</translation>
    </message>
    <message>
        <source>Make the swap that saves most</source>
        <translation>执行节省最多的交换</translation>
    </message>
    <message>
        <source>Picking the medoids…</source>
        <translation>正在挑选中心点…</translation>
    </message>
    <message>
        <source>Swapping medoids…</source>
        <translation>正在交换中心点…</translation>
    </message>
    <message>
        <source>The medoids are chosen on a sample of {count:,}.</source>
        <translation>中心点是在 {count:,} 行的样本上选出的。</translation>
    </message>
    <message>
        <source>Summed distances</source>
        <translation>距离之和</translation>
    </message>
    <message>
        <source>to all the others</source>
        <translation>到其余各点</translation>
    </message>
    <message>
        <source>It is {own} from its medoid, {medoid}, and {other} from the next, {rival} of cluster {n}.</source>
        <translation>它距其中心点 {medoid} {own}，距次近的簇 {n} 的 {rival} {other}。</translation>
    </message>
    <message>
        <source>build</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>Medoid {n} is {row}, which lowers the cost most: to {cost}.</source>
        <translation>中心点 {n} 是 {row}，它使代价降得最多：降至 {cost}。</translation>
    </message>
    <message>
        <source>swap</source>
        <translation>交换</translation>
    </message>
    <message>
        <source>Medoid {n} passes from {old} to {new}. The cost falls from {before} to {after}.</source>
        <translation>中心点 {n} 由 {old} 换为 {new}。代价从 {before} 降至 {after}。</translation>
    </message>
    <message>
        <source>finish</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>No swap lowers the sample&apos;s cost, so k-medoids is done. Over all the rows, the cost is {cost}.</source>
        <translation>没有交换能降低样本的代价，k 中心点结束。全部行的代价为 {cost}。</translation>
    </message>
    <message>
        <source>cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>It is its cluster&apos;s medoid: the row to which the others are nearest in sum.</source>
        <translation>它是所在簇的中心点：其余各行到它的距离之和最小。</translation>
    </message>
    <message>
        <source>It is {own} from its medoid, {medoid}.</source>
        <translation>它距其中心点 {medoid} {own}。</translation>
    </message>
    <message>
        <source>Medoid 1 is {row}, the most central. The cost, the sum of all distances to it, is {cost}.</source>
        <translation>中心点 1 是最居中的 {row}。代价，即所有行到它的距离之和，为 {cost}。</translation>
    </message>
    <message>
        <source>No swap lowers the cost, so k-medoids is done. The cost is {cost}.</source>
        <translation>没有交换能降低代价，k 中心点结束。代价为 {cost}。</translation>
    </message>
    <message>
        <source>Start with k Gaussians</source>
        <translation>从 k 个高斯分布开始</translation>
    </message>
    <message>
        <source>Euclidean is the straight line. Manhattan adds up the differences column by column. Cosine compares directions, and correlation shapes; both ignore size. Automatic is Euclidean for numbers, Gower with categories, great-circle for places, and a matrix&apos;s own distances.</source>
        <translation>欧氏距离是直线距离。曼哈顿距离逐列累加差值。余弦距离比较方向，相关距离比较形状；两者都不计大小。自动：数值用欧氏距离，含类别时用 Gower 距离，地点用大圆距离，矩阵用其自身的距离。</translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation>相关</translation>
    </message>
    <message>
        <source>Gower</source>
        <translation>Gower</translation>
    </message>
    <message>
        <source>Great-circle</source>
        <translation>大圆</translation>
    </message>
    <message>
        <source>Given matrix</source>
        <translation>给定矩阵</translation>
    </message>
    <message>
        <source>{distance} km</source>
        <translation>{distance} 千米</translation>
    </message>
    <message>
        <source>Known class</source>
        <translation>已知类别</translation>
    </message>
    <message>
        <source>Carried along</source>
        <translation>仅保留</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Data check</source>
        <translation>数据检查</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Ordered…</source>
        <translation>有序…</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>Also describe the clusters by other columns, and list all the notes</source>
        <translation>也用其他列描述各簇，并列出全部说明</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>许可</translation>
    </message>
    <message>
        <source>Licences…</source>
        <translation>许可…</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>{code} means missing</source>
        <translation>{code} 表示缺失</translation>
    </message>
    <message>
        <source>Change how the file is read.</source>
        <translation>更改文件的读取方式。</translation>
    </message>
    <message>
        <source>Starts unticked: {reason}.</source>
        <translation>默认不勾选：{reason}。</translation>
    </message>
    <message>
        <source>Skewed: a logarithm may help.</source>
        <translation>分布偏斜：取对数可能有帮助。</translation>
    </message>
    <message>
        <source>Stray words: {count:,}.</source>
        <translation>夹杂的文字：{count:,} 处。</translation>
    </message>
    <message>
        <source>ordered</source>
        <translation>有序</translation>
    </message>
    <message>
        <source>Western (1252)</source>
        <translation>西欧（1252）</translation>
    </message>
    <message>
        <source>Western (Mac)</source>
        <translation>西欧（Mac）</translation>
    </message>
    <message>
        <source>Western (DOS)</source>
        <translation>西欧（DOS）</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中欧</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>西里尔文</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>希腊文</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>土耳其文</translation>
    </message>
    <message>
        <source>Chinese (GBK)</source>
        <translation>简体中文（GBK）</translation>
    </message>
    <message>
        <source>Chinese (Big5)</source>
        <translation>繁体中文（Big5）</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日文</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩文</translation>
    </message>
    <message>
        <source>Import options</source>
        <translation>导入选项</translation>
    </message>
    <message>
        <source>Missing code</source>
        <translation>缺失值代码</translation>
    </message>
    <message>
        <source>A number or word that means “no value”.</source>
        <translation>表示“没有值”的数字或文字。</translation>
    </message>
    <message>
        <source>Point: 1,234.5</source>
        <translation>点：1,234.5</translation>
    </message>
    <message>
        <source>Comma: 1.234,5</source>
        <translation>逗号：1.234,5</translation>
    </message>
    <message>
        <source>No header</source>
        <translation>没有表头</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>The sheet of the workbook.</source>
        <translation>工作簿中的工作表。</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Change this if letters look garbled.</source>
        <translation>文字显示为乱码时请更改此项。</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>What stands between the cells of a row.</source>
        <translation>一行中单元格之间的符号。</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点</translation>
    </message>
    <message>
        <source>What stands between a number&apos;s whole part and its fraction.</source>
        <translation>整数部分与小数部分之间的符号。</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>表头</translation>
    </message>
    <message>
        <source>The row of the file that names the columns.</source>
        <translation>文件中给出列名的那一行。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Auto: {guess}</source>
        <translation>自动：{guess}</translation>
    </message>
    <message>
        <source>New point</source>
        <translation>新的点</translation>
    </message>
    <message>
        <source>{name} needs a number that it can take.</source>
        <translation>{name}需要一个在其取值范围内的数。</translation>
    </message>
    <message>
        <source>At this step it gets: {cluster}.</source>
        <translation>在这一步，它属于：{cluster}。</translation>
    </message>
    <message>
        <source>Order the categories</source>
        <translation>排列类别顺序</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Rank this category lower.</source>
        <translation>将此类别排低一位。</translation>
    </message>
    <message>
        <source>Rank this category higher.</source>
        <translation>将此类别排高一位。</translation>
    </message>
    <message>
        <source>Drag the values of {name} into order, the lowest first.</source>
        <translation>拖动 {name} 的取值以排序，最低的在前。</translation>
    </message>
    <message>
        <source>Use this order</source>
        <translation>使用此顺序</translation>
    </message>
    <message>
        <source>PDF (vector)</source>
        <translation>PDF（矢量）</translation>
    </message>
    <message>
        <source>Vector pictures stay sharp at any size.</source>
        <translation>矢量图在任何尺寸下都清晰。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>In pixels. The height follows from the plot&apos;s shape.</source>
        <translation>单位为像素。高度由图的比例决定。</translation>
    </message>
    <message>
        <source>{width} × {height} pixels</source>
        <translation>{width} × {height} 像素</translation>
    </message>
    <message>
        <source>Something went wrong, but your work is still open: {error}</source>
        <translation>出现了错误，但您的工作仍然打开着：{error}</translation>
    </message>
    <message>
        <source>Copy details</source>
        <translation>复制详情</translation>
    </message>
    <message>
        <source>Drawing the frames…</source>
        <translation>正在绘制各帧…</translation>
    </message>
    <message>
        <source>A picture can be saved as .png, .svg or .pdf.</source>
        <translation>图片可以保存为 .png、.svg 或 .pdf。</translation>
    </message>
    <message>
        <source>Cluster {n}</source>
        <translation>簇 {n}</translation>
    </message>
    <message>
        <source>Clusters in {name}</source>
        <translation>{name} 中的簇</translation>
    </message>
    <message>
        <source>Stability {value}: {word}.</source>
        <translation>稳定性 {value}：{word}。</translation>
    </message>
    <message>
        <source>Clusters of {one:,} and {other:,} points merge, which leaves {clusters}.</source>
        <translation>含 {one:,} 个点和 {other:,} 个点的两个簇合并，剩下 {clusters}。</translation>
    </message>
    <message>
        <source>The measures&apos; runner-up is k = {k}, with silhouette {theirs} against {ours}.</source>
        <translation>各指标的次选是 k = {k}，其轮廓系数为 {theirs}，推荐值的为 {ours}。</translation>
    </message>
    <message>
        <source>Its clusters are less even: {a:,} to {b:,} rows, against {c:,} to {d:,}.</source>
        <translation>它的各簇大小较不均匀：{a:,} 至 {b:,} 行，而推荐值为 {c:,} 至 {d:,} 行。</translation>
    </message>
    <message>
        <source>From −1 to 1. Near 1 the clusters are well apart; near 0 they overlap.</source>
        <translation>取值从 −1 到 1。接近 1 表示各簇分得很开；接近 0 表示相互重叠。</translation>
    </message>
    <message>
        <source>The clusters</source>
        <translation>各簇概况</translation>
    </message>
    <message>
        <source>The video could not be encoded: {why}</source>
        <translation>无法对视频编码：{why}</translation>
    </message>
    <message>
        <source>en</source>
        <translation>zh_CN</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>The previous scene (Ctrl+Page Up).</source>
        <translation>上一场景（Ctrl+Page Up）。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>The next scene (Ctrl+Page Down).</source>
        <translation>下一场景（Ctrl+Page Down）。</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Change the scenes and their notes.</source>
        <translation>修改场景及其说明。</translation>
    </message>
    <message>
        <source>Put the lesson away.</source>
        <translation>收起这节课。</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Add this view</source>
        <translation>添加当前视图</translation>
    </message>
    <message>
        <source>Add what the window shows as the last scene.</source>
        <translation>把窗口当前的内容添加为最后一个场景。</translation>
    </message>
    <message>
        <source>Replace this scene&apos;s view with what the window shows.</source>
        <translation>用窗口当前的内容替换此场景。</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move this scene earlier.</source>
        <translation>将此场景前移。</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Move this scene later.</source>
        <translation>将此场景后移。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Remove this scene.</source>
        <translation>删除此场景。</translation>
    </message>
    <message>
        <source>The lesson&apos;s title.</source>
        <translation>课程的标题。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>The scene&apos;s title.</source>
        <translation>场景的标题。</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>我的课程</translation>
    </message>
    <message>
        <source>Clusterstage lesson</source>
        <translation>Clusterstage 课程</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>保存课程</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>正在准备…</translation>
    </message>
    <message>
        <source>End of the lesson</source>
        <translation>课程结束</translation>
    </message>
    <message>
        <source>Page Down, →, ↓</source>
        <translation>Page Down、→、↓</translation>
    </message>
    <message>
        <source>Next step, then next scene</source>
        <translation>下一步，然后是下一场景</translation>
    </message>
    <message>
        <source>Page Up, ←, ↑</source>
        <translation>Page Up、←、↑</translation>
    </message>
    <message>
        <source>Previous step, then previous scene</source>
        <translation>上一步，然后是上一场景</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Home, End</source>
        <translation>Home、End</translation>
    </message>
    <message>
        <source>First or last step</source>
        <translation>第一步或最后一步</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>黑屏</translation>
    </message>
    <message>
        <source>Spotlight on the pointer</source>
        <translation>指针聚光灯</translation>
    </message>
    <message>
        <source>These keys</source>
        <translation>按键说明</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Back to the window</source>
        <translation>返回窗口</translation>
    </message>
    <message>
        <source>Points, by distance to neighbour {k}</source>
        <translation>各点，按到第 {k} 近邻的距离排序</translation>
    </message>
    <message>
        <source>Points below the line are core points. Drag the line to change eps.</source>
        <translation>线以下的点是核心点。拖动这条线可改变 eps。</translation>
    </message>
    <message>
        <source>k-distance</source>
        <translation>k 距离</translation>
    </message>
    <message>
        <source>{clusters}, {count:,} noise</source>
        <translation>{clusters}，{count:,} 个噪声点</translation>
    </message>
    <message>
        <source>{points} within eps</source>
        <translation>eps 之内有 {points}</translation>
    </message>
    <message>
        <source>Use the suggested eps</source>
        <translation>使用建议的 eps</translation>
    </message>
    <message>
        <source>The data suggests eps {eps}.</source>
        <translation>根据数据，建议 eps 为 {eps}。</translation>
    </message>
    <message>
        <source>Run suggests an eps from the data.</source>
        <translation>运行时会根据数据建议 eps。</translation>
    </message>
    <message>
        <source>{rows}, joined at height {height}</source>
        <translation>{rows}，在高度 {height} 处合并</translation>
    </message>
    <message>
        <source>Dendrogram</source>
        <translation>树状图</translation>
    </message>
    <message>
        <source>Drag the dashed line to cut it elsewhere.</source>
        <translation>拖动虚线可改变切分位置。</translation>
    </message>
    <message>
        <source>The tree grows here.</source>
        <translation>树将在这里生长。</translation>
    </message>
    <message>
        <source>Plain text. LaTeX goes under Formulas.</source>
        <translation>纯文本。LaTeX 请写在“公式”栏。</translation>
    </message>
    <message>
        <source>Step on show</source>
        <translation>显示的步骤</translation>
    </message>
    <message>
        <source>The picture while the class thinks. The answer comes with the first step.</source>
        <translation>学生思考时显示的画面。答案随第一步出现。</translation>
    </message>
    <message>
        <source>Run scikit-learn from the same starting centres, and compare it with our Lloyd iterations.</source>
        <translation>从相同的初始质心运行 scikit-learn，并与我们的 Lloyd 迭代比较。</translation>
    </message>
    <message>
        <source>Before any refinement, ours against theirs: SSE {sse[0]} and {sse[1]}, iterations {iterations[0]} and {iterations[1]}; centres at most {gap} apart.</source>
        <translation>优化之前，我们与它分别为：误差平方和 {sse[0]} 与 {sse[1]}，迭代次数 {iterations[0]} 与 {iterations[1]}；质心最多相差 {gap}。</translation>
    </message>
    <message>
        <source>Check with scikit-learn</source>
        <translation>用 scikit-learn 核对</translation>
    </message>
    <message>
        <source>scikit-learn&apos;s algorithm</source>
        <translation>scikit-learn 的算法</translation>
    </message>
    <message>
        <source>Differs on {some:,} of {rows}; ties can break either way.</source>
        <translation>{rows}中有 {some:,} 行不同；距离相等时可归入任一方。</translation>
    </message>
    <message>
        <source>Agrees on all {rows}.</source>
        <translation>全部 {rows}一致。</translation>
    </message>
    <message>
        <source>Lloyd</source>
        <translation>Lloyd</translation>
    </message>
    <message>
        <source>Elkan</source>
        <translation>Elkan</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>放置</translation>
    </message>
    <message>
        <source>Click on the canvas to add a centre, or on a centre to remove it.</source>
        <translation>单击画布添加质心，单击质心则将其移除。</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>载入…</translation>
    </message>
    <message>
        <source>Read centres from a CSV file with a header, in the data&apos;s own units.</source>
        <translation>从带表头的 CSV 文件读取质心，单位与数据相同。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Remove all the centres.</source>
        <translation>移除所有质心。</translation>
    </message>
    <message>
        <source>Load centres</source>
        <translation>载入质心</translation>
    </message>
    <message>
        <source>Each point joins its nearest centre. Let go, then play, to run on from here.</source>
        <translation>每个点归入最近的质心。松开后按播放，即可从这里继续。</translation>
    </message>
    <message>
        <source>Add a centre here</source>
        <translation>在这里添加质心</translation>
    </message>
    <message>
        <source>Remove centre {n}</source>
        <translation>移除质心 {n}</translation>
    </message>
    <message>
        <source>{rows} left out.</source>
        <translation>已排除 {rows}。</translation>
    </message>
    <message>
        <source>{rows} filled in.</source>
        <translation>已填补 {rows}。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Cluster a table of your own, or an example.</source>
        <translation>对您自己的表格或示例进行聚类。</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Make data with a known structure.</source>
        <translation>生成结构已知的数据。</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>手绘</translation>
    </message>
    <message>
        <source>Draw points on the canvas.</source>
        <translation>在画布上画点。</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>The clusters follow as you draw.</source>
        <translation>边画边更新聚类。</translation>
    </message>
    <message>
        <source>Remove all the points. Undo brings them back.</source>
        <translation>移除所有点。撤销可将其恢复。</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>单点</translation>
    </message>
    <message>
        <source>Click to add one point.</source>
        <translation>单击添加一个点。</translation>
    </message>
    <message>
        <source>Spray</source>
        <translation>喷枪</translation>
    </message>
    <message>
        <source>Drag to spray points.</source>
        <translation>拖动以喷出一片点。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Drag to rub points out.</source>
        <translation>拖动以擦除点。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Drag a point to another place.</source>
        <translation>把一个点拖到别处。</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>更多选项</translation>
    </message>
    <message>
        <source>Settings that seldom need changing.</source>
        <translation>很少需要更改的设置。</translation>
    </message>
    <message>
        <source>Try a range of k, and get a recommendation.</source>
        <translation>尝试一系列 k 值，并给出推荐。</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>Help me choose…</source>
        <translation>帮我选择…</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Cluster the data with these settings (Ctrl+R).</source>
        <translation>用这些设置对数据聚类（Ctrl+R）。</translation>
    </message>
    <message>
        <source>The settings have changed since this run.</source>
        <translation>此次运行之后，设置已更改。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>A column that holds each row&apos;s true group. The clusters are scored against it.</source>
        <translation>记录每行真实类别的列，用来评价聚类结果。</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open a table. You can also drop one on the window.</source>
        <translation>打开表格，也可以把文件拖到窗口上。</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Well-known data sets.</source>
        <translation>经典数据集。</translation>
    </message>
    <message>
        <source>Check…</source>
        <translation>检查…</translation>
    </message>
    <message>
        <source>See every column, and what was decided about it.</source>
        <translation>查看每一列及其处理方式。</translation>
    </message>
    <message>
        <source>Columns to cluster</source>
        <translation>参与聚类的列</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Known classes</source>
        <translation>已知类别</translation>
    </message>
    <message>
        <source>Open a CSV file or a spreadsheet, or drop one here.</source>
        <translation>打开 CSV 文件或电子表格，或将其拖到这里。</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation>正在准备…</translation>
    </message>
    <message>
        <source>no cluster yet</source>
        <translation>尚未分簇</translation>
    </message>
    <message>
        <source>cluster {n}</source>
        <translation>簇 {n}</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Stop the work (Esc).</source>
        <translation>停止当前工作（Esc）。</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>{count:,} left out</source>
        <translation>已排除 {count:,} 行</translation>
    </message>
    <message>
        <source>{count:,} filled in</source>
        <translation>已填补 {count:,} 行</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>What the points&apos; colours stand for.</source>
        <translation>点的颜色代表什么。</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>叠加层</translation>
    </message>
    <message>
        <source>What is drawn over the points.</source>
        <translation>在点上叠加显示的内容。</translation>
    </message>
    <message>
        <source>New point…</source>
        <translation>新的点…</translation>
    </message>
    <message>
        <source>Type a point&apos;s values, to see which cluster it would get.</source>
        <translation>输入一个点的各项数值，看它会归入哪个簇。</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应</translation>
    </message>
    <message>
        <source>Reset the view to show all the data (Ctrl+0). Drag to pan, and scroll to zoom.</source>
        <translation>重置视图以显示全部数据（Ctrl+0）。拖动可平移，滚动可缩放。</translation>
    </message>
    <message>
        <source>Play several runs on one clock.</source>
        <translation>同步播放多次运行。</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>套索</translation>
    </message>
    <message>
        <source>Drag around points to select them. Shift and drag does the same.</source>
        <translation>拖动圈选点。按住 Shift 拖动效果相同。</translation>
    </message>
    <message>
        <source>Colour by cluster</source>
        <translation>按簇着色</translation>
    </message>
    <message>
        <source>Colour by known class</source>
        <translation>按已知类别着色</translation>
    </message>
    <message>
        <source>Shade by membership</source>
        <translation>按隶属度着色</translation>
    </message>
    <message>
        <source>No colour</source>
        <translation>不着色</translation>
    </message>
    <message>
        <source>Raw beside clustered</source>
        <translation>原始与聚类并排</translation>
    </message>
    <message>
        <source>There are no clusters yet. Press Run.</source>
        <translation>还没有簇。请按“运行”。</translation>
    </message>
    <message>
        <source>Press “Try each k” to compare them, with {method}.</source>
        <translation>按“逐个尝试 k”，用{method}进行比较。</translation>
    </message>
    <message>
        <source>Smallest k</source>
        <translation>最小的 k</translation>
    </message>
    <message>
        <source>Largest k</source>
        <translation>最大的 k</translation>
    </message>
    <message>
        <source>Try each k</source>
        <translation>逐个尝试 k</translation>
    </message>
    <message>
        <source>Cluster the data for every k in the range, and compare.</source>
        <translation>对范围内的每个 k 进行聚类并比较。</translation>
    </message>
    <message>
        <source>Cluster the data with the recommended k.</source>
        <translation>用推荐的 k 对数据聚类。</translation>
    </message>
    <message>
        <source>This method finds k itself, so {method} is tried.</source>
        <translation>此方法自行确定 k，因此改试 {method}。</translation>
    </message>
    <message>
        <source>k from</source>
        <translation>k 从</translation>
    </message>
    <message>
        <source>to</source>
        <translation>到</translation>
    </message>
    <message>
        <source>How many clusters?</source>
        <translation>分成几个簇？</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>图库</translation>
    </message>
    <message>
        <source>The blades and the scatter for each k.</source>
        <translation>每个 k 的轮廓图和散点图。</translation>
    </message>
    <message>
        <source>The measures for each k; ★ marks each one&apos;s best.</source>
        <translation>每个 k 的各项指标；★ 标出各指标的最佳值。</translation>
    </message>
    <message>
        <source>Trying each k…</source>
        <translation>正在逐个尝试 k…</translation>
    </message>
    <message>
        <source>Cluster many resamples of the rows, and see how often each cluster comes back.</source>
        <translation>对各行多次重抽样并聚类，看每个簇重现得如何。</translation>
    </message>
    <message>
        <source>Give it a name</source>
        <translation>为它命名</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Light up this cluster&apos;s rows in every view.</source>
        <translation>在所有视图中突出显示此簇的行。</translation>
    </message>
    <message>
        <source>Typical</source>
        <translation>典型</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>存疑</translation>
    </message>
    <message>
        <source>Select the rows with the lowest silhouettes.</source>
        <translation>选择轮廓系数最低的行。</translation>
    </message>
    <message>
        <source>Name of cluster {n}</source>
        <translation>簇 {n} 的名称</translation>
    </message>
    <message>
        <source>Typical rows: {typical}. Doubtful: {doubtful}.</source>
        <translation>典型的行：{typical}。存疑的行：{doubtful}。</translation>
    </message>
    <message>
        <source>Test stability</source>
        <translation>检验稳定性</translation>
    </message>
    <message>
        <source>There are no clusters to describe: every point is noise.</source>
        <translation>没有可描述的簇：所有点都是噪声。</translation>
    </message>
    <message>
        <source>Clusters on show</source>
        <translation>显示的簇</translation>
    </message>
    <message>
        <source>Columns on show</source>
        <translation>显示的列</translation>
    </message>
    <message>
        <source>How much of a cluster comes back in resamples: trust it above 0.75, and not below 0.6.</source>
        <translation>簇在重抽样中重现的比例：高于 0.75 可信，低于 0.6 不可信。</translation>
    </message>
    <message>
        <source>Select the rows that differ</source>
        <translation>选择不一致的行</translation>
    </message>
    <message>
        <source>They light up in every view.</source>
        <translation>它们会在所有视图中突出显示。</translation>
    </message>
    <message>
        <source>Contingency table</source>
        <translation>列联表</translation>
    </message>
    <message>
        <source>To compare, run again with other settings, or choose a column of known classes.</source>
        <translation>若要比较，请换一组设置再运行一次，或选择一列已知类别。</translation>
    </message>
    <message>
        <source>{row} ends in: {cluster}</source>
        <translation>{row}最终属于：{cluster}</translation>
    </message>
    <message>
        <source>Adj. Rand</source>
        <translation>调整兰德指数</translation>
    </message>
    <message>
        <source>Measure every row. The time grows with the square of the rows; you can cancel.</source>
        <translation>计算每一行。耗时随行数的平方增长；可随时取消。</translation>
    </message>
    <message>
        <source>Click a run to bring it back.</source>
        <translation>单击某次运行即可将其恢复。</translation>
    </message>
    <message>
        <source>Compute the exact silhouette</source>
        <translation>计算精确的轮廓系数</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Silhouette plot</source>
        <translation>轮廓图</translation>
    </message>
    <message>
        <source>Use this view</source>
        <translation>使用当前视图</translation>
    </message>
    <message>
        <source>scaling: {name}</source>
        <translation>缩放：{name}</translation>
    </message>
    <message>
        <source>Near 1, a row is well inside its cluster; near 0, between two; below 0, nearer another. The dashed line is the mean. Drag along a blade to select its rows.</source>
        <translation>接近 1 表示该行稳居本簇；接近 0 表示介于两簇之间；小于 0 表示更靠近别的簇。虚线是均值。沿轮廓条拖动可选择其中的行。</translation>
    </message>
    <message>
        <source>Noise, {share} of the rows, is left out.</source>
        <translation>噪声占 {share} 的行，未计入。</translation>
    </message>
    <message>
        <source>The blades show a sample of {count:,} rows.</source>
        <translation>轮廓条显示的是 {count:,} 行的样本。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Save every row with its cluster and silhouette.</source>
        <translation>保存每一行及其所属的簇和轮廓系数。</translation>
    </message>
    <message>
        <source>Clear selection</source>
        <translation>清除选择</translation>
    </message>
    <message>
        <source>Show all the rows again.</source>
        <translation>重新显示所有行。</translation>
    </message>
    <message>
        <source>Export selected…</source>
        <translation>导出所选…</translation>
    </message>
    <message>
        <source>Save only the selected rows.</source>
        <translation>只保存所选的行。</translation>
    </message>
    <message>
        <source>{some:,} selected of {rows}</source>
        <translation>共 {rows}，已选 {some:,} 行</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>{rows}, of which {some:,} are left out</source>
        <translation>{rows}，其中 {some:,} 行已排除</translation>
    </message>
    <message>
        <source>Clear structure</source>
        <translation>结构清晰</translation>
    </message>
    <message>
        <source>Weak structure</source>
        <translation>结构较弱</translation>
    </message>
    <message>
        <source>No structure</source>
        <translation>没有结构</translation>
    </message>
    <message>
        <source>The column along the vertical axis.</source>
        <translation>纵轴所用的列。</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>The column along the horizontal axis, or the two directions of most variance (PCA).</source>
        <translation>横轴所用的列，或方差最大的两个方向（主成分分析）。</translation>
    </message>
    <message>
        <source>PCA view</source>
        <translation>主成分视图</translation>
    </message>
    <message>
        <source>Hide this message.</source>
        <translation>隐藏此消息。</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Sorting…</source>
        <translation>正在排序…</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>正在复制…</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Drag to go to any step.</source>
        <translation>拖动可跳到任意一步。</translation>
    </message>
    <message>
        <source>Step back (←)</source>
        <translation>后退一步（←）</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>播放或暂停（空格）</translation>
    </message>
    <message>
        <source>Step forward (→)</source>
        <translation>前进一步（→）</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>How fast the steps play.</source>
        <translation>播放的快慢。</translation>
    </message>
    <message>
        <source>Next: {step}</source>
        <translation>下一步：{step}</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Present  F5</source>
        <translation>演示  F5</translation>
    </message>
    <message>
        <source>Show the animation full screen.</source>
        <translation>全屏显示动画。</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Choose k</source>
        <translation>选择 k</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>A file is still being saved. Let it finish, or cancel it, and then close.</source>
        <translation>仍有文件正在保存。请等它完成或将其取消，然后再关闭。</translation>
    </message>
    <message>
        <source>Overlapping</source>
        <translation>可重叠</translation>
    </message>
    <message>
        <source>By a graph</source>
        <translation>按图</translation>
    </message>
    <message>
        <source>a number from {low:g} to {high:g}</source>
        <translation>{low:g} 到 {high:g} 之间的数</translation>
    </message>
    <message>
        <source>Min. size</source>
        <translation>最小规模</translation>
    </message>
    <message>
        <source>Standardised, with {details}.</source>
        <translation>已标准化，并{details}。</translation>
    </message>
    <message>
        <source>Use the numbers as they are</source>
        <translation>按原始数值使用</translation>
    </message>
    <message>
        <source>Not scaled, but with {details}.</source>
        <translation>未缩放，但{details}。</translation>
    </message>
    <message>
        <source>Standardised, or {wide} would outweigh {narrow}.</source>
        <translation>已标准化，否则 {wide} 会压过 {narrow}。</translation>
    </message>
    <message>
        <source>Standardised, so that columns of different kinds weigh alike.</source>
        <translation>已标准化，使不同类型的列权重相当。</translation>
    </message>
    <message>
        <source>Not scaled, as when it was saved.</source>
        <translation>未缩放，与保存时一致。</translation>
    </message>
    <message>
        <source>Without logarithms</source>
        <translation>不取对数</translation>
    </message>
    <message>
        <source>Standardise anyway</source>
        <translation>仍然标准化</translation>
    </message>
    <message>
        <source>logarithms for the skew in {names}</source>
        <translation>对偏斜的 {names} 取对数</translation>
    </message>
    <message>
        <source>less weight for the rare values in {names}</source>
        <translation>降低 {names} 中罕见值的权重</translation>
    </message>
    <message>
        <source>Standardised, as when it was saved.</source>
        <translation>已标准化，与保存时一致。</translation>
    </message>
    <message>
        <source>{name} (log)</source>
        <translation>{name}（对数）</translation>
    </message>
    <message>
        <source>Spirals</source>
        <translation>螺旋</translation>
    </message>
    <message>
        <source>Left out for a missing value: {rows}, in {names}.</source>
        <translation>因缺失值而排除：{rows}，缺失于 {names}。</translation>
    </message>
    <message>
        <source>{code} in {name} is kept as a real value; if it means “missing”, say so in the data check (--code).</source>
        <translation>{name} 中的 {code} 被当作真实值保留；如果它表示“缺失”，请在数据检查中说明（--code）。</translation>
    </message>
    <message>
        <source>{name} is clustered by its logarithm, after adding {shift} for its smallest values.</source>
        <translation>{name} 按对数聚类，为其最小值先加上了 {shift}。</translation>
    </message>
    <message>
        <source>The attribute {name} is relational: flatten it in Weka first.</source>
        <translation>属性 {name} 是关系型的：请先在 Weka 中将其展平。</translation>
    </message>
    <message>
        <source>Data row {row:,} has {count:,} values, but there are {width:,} attributes.</source>
        <translation>第 {row:,} 个数据行有 {count:,} 个值，但属性有 {width:,} 个。</translation>
    </message>
    <message>
        <source>The rows&apos; weights are not used: each row counts once.</source>
        <translation>未使用行的权重：每行只计一次。</translation>
    </message>
    <message>
        <source>Skipped as another table: everything from row {row:,} on.</source>
        <translation>作为另一张表而跳过：从第 {row:,} 行起的全部内容。</translation>
    </message>
    <message>
        <source>This is a project or a lesson: end its name in .clusterstage or .clusterlesson.</source>
        <translation>这是一个项目或课程：请让文件名以 .clusterstage 或 .clusterlesson 结尾。</translation>
    </message>
    <message>
        <source>The file&apos;s format is {kind}, which is not read: save it as CSV or xlsx.</source>
        <translation>该文件的格式是 {kind}，无法读取：请另存为 CSV 或 xlsx。</translation>
    </message>
    <message>
        <source>The file is a compressed archive: unpack it, and open the table inside.</source>
        <translation>该文件是压缩包：请解压后打开其中的表格。</translation>
    </message>
    <message>
        <source>Left out, as hidden or filtered out in the sheet: {what}.</source>
        <translation>已排除在工作表中被隐藏或筛选掉的内容：{what}。</translation>
    </message>
    <message>
        <source>The workbook is locked with a password: save a copy without one.</source>
        <translation>工作簿有密码保护：请另存一份不带密码的副本。</translation>
    </message>
    <message>
        <source>The file is not a workbook that can be read: it is damaged, or something else.</source>
        <translation>该文件不是可读取的工作簿：它已损坏，或是其他类型的文件。</translation>
    </message>
    <message>
        <source>its gaps would cost {rows}</source>
        <translation>其缺失值会损失 {rows}</translation>
    </message>
    <message>
        <source>{name} is about {usual} in the new rows, but ran from {low} to {high}: is it in other units?</source>
        <translation>新行中的 {name} 约为 {usual}，而原来的范围是 {low} 到 {high}：单位是否不同？</translation>
    </message>
    <message>
        <source>{name} holds {code} in the new rows, but ran from {low} to {high}: if that means “missing”, empty those cells (or give --missing-code).</source>
        <translation>新行中的 {name} 含有 {code}，而原来的范围是 {low} 到 {high}：如果它表示“缺失”，请清空这些单元格（或使用 --missing-code）。</translation>
    </message>
    <message>
        <source>typically {value}</source>
        <translation>典型值 {value}</translation>
    </message>
    <message>
        <source>The method&apos;s own measure decides ({name}): it is lowest here, at {value}.</source>
        <translation>由该方法自己的指标决定（{name}）：它在此处最低，为 {value}。</translation>
    </message>
    <message>
        <source>They are dense groups, with empty space between them.</source>
        <translation>它们是稠密的群体，彼此之间有空隙。</translation>
    </message>
    <message>
        <source>There are clusters, but not of a shape that this method finds.</source>
        <translation>存在簇，但不是这种方法能找到的形状。</translation>
    </message>
    <message>
        <source>Lower still is “{name}” at k = {k}: {value}.</source>
        <translation>更低的是 k = {k} 时的“{name}”：{value}。</translation>
    </message>
    <message>
        <source>Trying {method}…</source>
        <translation>正在尝试 {method}…</translation>
    </message>
    <message>
        <source>Looking for groups of any shape…</source>
        <translation>正在寻找任意形状的群…</translation>
    </message>
    <message>
        <source>How well the tree&apos;s heights keep the distances. Near 1 it is faithful.</source>
        <translation>树的高度在多大程度上保持了距离。接近 1 表示忠实。</translation>
    </message>
    <message>
        <source>Density within the clusters against that between, from −1 to 1. Noise lowers it.</source>
        <translation>簇内密度与簇间密度之比较，从 −1 到 1。噪声会使它降低。</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>混淆表</translation>
    </message>
    <message>
        <source>A sample of {count:,} rows.</source>
        <translation>基于 {count:,} 行的样本。</translation>
    </message>
    <message>
        <source>Purity</source>
        <translation>纯度</translation>
    </message>
    <message>
        <source>The share of rows in their cluster&apos;s commonest class. More clusters flatter it.</source>
        <translation>属于所在簇最常见类别的行所占比例。簇越多越显得好。</translation>
    </message>
    <message>
        <source>Entropy</source>
        <translation>熵</translation>
    </message>
    <message>
        <source>How mixed a cluster&apos;s classes are, in bits; 0 is pure. More clusters flatter it.</source>
        <translation>簇内类别的混杂程度，以比特计；0 为纯。簇越多越显得好。</translation>
    </message>
    <message>
        <source>NMI</source>
        <translation>NMI</translation>
    </message>
    <message>
        <source>Normalised mutual information with the classes, from 0 to 1 for a perfect match.</source>
        <translation>与类别的归一化互信息，从 0 到 1，1 为完全一致。</translation>
    </message>
    <message>
        <source>Cophenetic correlation</source>
        <translation>共表型相关</translation>
    </message>
    <message>
        <source>DBCV</source>
        <translation>DBCV</translation>
    </message>
    <message>
        <source>BIC</source>
        <translation>BIC</translation>
    </message>
    <message>
        <source>The fit, with a price on each parameter. Lower is better, across k and shapes.</source>
        <translation>对每个参数计价后的拟合程度。越低越好，可跨 k 与形状比较。</translation>
    </message>
    <message>
        <source>Bisecting k-means</source>
        <translation>二分 k 均值</translation>
    </message>
    <message>
        <source>For round clusters and a tree, from the top: it splits the worst in two.</source>
        <translation>适合圆形簇，自顶向下成树：每次把最差的簇一分为二。</translation>
    </message>
    <message>
        <source>Put all the points in one cluster</source>
        <translation>把所有点放入一个簇</translation>
    </message>
    <message>
        <source>Until there are k</source>
        <translation>直到有 k 个簇</translation>
    </message>
    <message>
        <source>Mend the borders with k-means</source>
        <translation>用 k 均值修正边界</translation>
    </message>
    <message>
        <source>Splits</source>
        <translation>分裂</translation>
    </message>
    <message>
        <source>The SSE of each cluster</source>
        <translation>每个簇的 SSE</translation>
    </message>
    <message>
        <source>Take the one with the largest SSE</source>
        <translation>取 SSE 最大的簇</translation>
    </message>
    <message>
        <source>Split it with 2-means</source>
        <translation>用 2-means 将其分开</translation>
    </message>
    <message>
        <source>Splitting clusters…</source>
        <translation>正在分裂簇…</translation>
    </message>
    <message>
        <source>1 split</source>
        <translation>1 次分裂</translation>
    </message>
    <message>
        <source>{count:,} splits</source>
        <translation>{count:,} 次分裂</translation>
    </message>
    <message>
        <source>Its SSE</source>
        <translation>其 SSE</translation>
    </message>
    <message>
        <source>Rows split off</source>
        <translation>分出的行数</translation>
    </message>
    <message>
        <source>Cluster {n} has the largest SSE, {before}. 2-means splits it, which leaves {after}.</source>
        <translation>簇 {n} 的 SSE 最大，为 {before}。2-means 将其分开，剩下 {after}。</translation>
    </message>
    <message>
        <source>k-means mends the borders, a change for {points}. SSE falls from {before} to {after}.</source>
        <translation>k 均值修正边界，{points}随之改变。SSE 从 {before} 降至 {after}。</translation>
    </message>
    <message>
        <source>split</source>
        <translation>分裂</translation>
    </message>
    <message>
        <source>{points}, all in one cluster. SSE is {sse}.</source>
        <translation>{points}，全在一个簇中。SSE 为 {sse}。</translation>
    </message>
    <message>
        <source>Every point is already nearest to its own centre. SSE is {sse}.</source>
        <translation>每个点都已离自己的质心最近。SSE 为 {sse}。</translation>
    </message>
    <message>
        <source>Split {n} took it out of cluster {parent}.</source>
        <translation>第 {n} 次分裂把它从簇 {parent} 中分出。</translation>
    </message>
    <message>
        <source>Fuzzy c-means</source>
        <translation>模糊 c-means</translation>
    </message>
    <message>
        <source>For round clusters that blend: each row belongs to each in part.</source>
        <translation>适合彼此交融的圆形簇：每一行都部分地属于每个簇。</translation>
    </message>
    <message>
        <source>At 1 this is k-means. The higher it is, the more evenly each row is shared.</source>
        <translation>取 1 时即为 k 均值。越大，每一行被分得越均匀。</translation>
    </message>
    <message>
        <source>Fuzzy SSE</source>
        <translation>模糊 SSE</translation>
    </message>
    <message>
        <source>Squared distances to the centres, weighted by membership to the fuzziness. Lower is tighter.</source>
        <translation>到各质心的平方距离，以隶属度的模糊度次幂加权。越低越紧密。</translation>
    </message>
    <message>
        <source>The centres have run together, so every row is shared evenly: lower the fuzziness.</source>
        <translation>各质心已汇到一起，每一行都被均分：请降低模糊度。</translation>
    </message>
    <message>
        <source>fuzziness {m}</source>
        <translation>模糊度 {m}</translation>
    </message>
    <message>
        <source>Until the fuzzy SSE stops falling</source>
        <translation>直到模糊 SSE 不再下降</translation>
    </message>
    <message>
        <source>Fuzziness</source>
        <translation>模糊度</translation>
    </message>
    <message>
        <source>Share each point by nearness</source>
        <translation>按远近分配每个点</translation>
    </message>
    <message>
        <source>Move centres to weighted means</source>
        <translation>把质心移到加权均值</translation>
    </message>
    <message>
        <source>Stop once the fuzzy SSE falls by less than this share.</source>
        <translation>模糊 SSE 的降幅小于此比例时停止。</translation>
    </message>
    <message>
        <source>edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Moved by hand: {rows}.</source>
        <translation>手动移动：{rows}。</translation>
    </message>
    <message>
        <source>Cluster {n} was split into {count} parts.</source>
        <translation>簇 {n} 已拆分为 {count} 部分。</translation>
    </message>
    <message>
        <source>Clusters {n} and {other} were merged.</source>
        <translation>簇 {n} 与簇 {other} 已合并。</translation>
    </message>
    <message>
        <source>It was moved here by hand.</source>
        <translation>它是手动移到这里的。</translation>
    </message>
    <message>
        <source>There is no cluster {n}: the result has {clusters}.</source>
        <translation>没有簇 {n}：结果共有 {clusters}。</translation>
    </message>
    <message>
        <source>Cluster {n} has {rows}, and cannot be split into {count} parts.</source>
        <translation>簇 {n} 有 {rows}，无法拆分为 {count} 部分。</translation>
    </message>
    <message>
        <source>Splitting the cluster…</source>
        <translation>正在拆分簇…</translation>
    </message>
    <message>
        <source>A cluster cannot be merged with itself.</source>
        <translation>簇不能与自身合并。</translation>
    </message>
    <message>
        <source>Each row is scaled, and the columns are not.</source>
        <translation>每行单独缩放，各列不缩放。</translation>
    </message>
    <message>
        <source>{text} is not a column, one of = != &lt; &lt;= &gt; &gt;=, and a value.</source>
        <translation>{text} 不符合“列名、= != &lt; &lt;= &gt; &gt;= 之一、值”的格式。</translation>
    </message>
    <message>
        <source>{name} holds numbers, and {value} is not one like 1234.5.</source>
        <translation>{name} 是数值列，而 {value} 不是形如 1234.5 的数。</translation>
    </message>
    <message>
        <source>{name} holds dates, and {value} is not one like 2024-01-31.</source>
        <translation>{name} 是日期列，而 {value} 不是形如 2024-01-31 的日期。</translation>
    </message>
    <message>
        <source>{name} is text, which can only be = or != to a value.</source>
        <translation>{name} 是文本，只能用 = 或 != 比较。</translation>
    </message>
    <message>
        <source>{name} has no value {value}; it has {values}.</source>
        <translation>{name} 中没有 {value} 这个值；现有的值为 {values}。</translation>
    </message>
    <message>
        <source>The dates in {name} could have the day or the month first: write them as 2024-01-31.</source>
        <translation>{name} 中的日期无法确定日在前还是月在前：请写成 2024-01-31。</translation>
    </message>
    <message>
        <source>Left out by choice: {rows}. The filter is {conditions}.</source>
        <translation>按选择排除：{rows}。筛选条件为 {conditions}。</translation>
    </message>
    <message>
        <source>Left out by choice: {rows}.</source>
        <translation>按选择排除：{rows}。</translation>
    </message>
    <message>
        <source>Clustered by their logarithms: {names}.</source>
        <translation>按对数聚类的列：{names}。</translation>
    </message>
    <message>
        <source>The filters and exclusions leave no row.</source>
        <translation>筛选和排除之后没有剩下任何行。</translation>
    </message>
    <message>
        <source>Left out as flat, with no shape or correlation: {rows}.</source>
        <translation>因各值相同、没有形状或相关性而排除：{rows}。</translation>
    </message>
    <message>
        <source>Every row is flat, so none has a shape or a correlation.</source>
        <translation>每一行的各值都相同，因此没有形状或相关性。</translation>
    </message>
    <message>
        <source>A weight must be above 0 and at most 1,000.</source>
        <translation>权重必须大于 0 且不超过 1,000。</translation>
    </message>
    <message>
        <source>The number of principal components must be 1 or more.</source>
        <translation>主成分个数必须至少为 1。</translation>
    </message>
    <message>
        <source>Weights, scaled rows and components need numbers, not categories, places or a matrix.</source>
        <translation>权重、按行标准化和主成分需要数值，不适用于类别、地点或矩阵。</translation>
    </message>
    <message>
        <source>Weighted: {names}.</source>
        <translation>已加权：{names}。</translation>
    </message>
    <message>
        <source>A row&apos;s shape needs at least two columns.</source>
        <translation>行的形状至少需要两列。</translation>
    </message>
    <message>
        <source>The file holds no rows.</source>
        <translation>文件中没有任何行。</translation>
    </message>
    <message>
        <source>Lists and other nested values are read as text: {names}.</source>
        <translation>列表及其他嵌套值按文本读取：{names}。</translation>
    </message>
    <message>
        <source>This JSON is not a list of records, each with a name for every value.</source>
        <translation>此 JSON 不是每个值都有名称的记录列表。</translation>
    </message>
    <message>
        <source>The file looks like {kind}, but cannot be read ({why}).</source>
        <translation>文件看起来是 {kind} 格式，但无法读取（{why}）。</translation>
    </message>
    <message>
        <source>Each row has mean 0 and standard deviation 1, so only its shape counts.</source>
        <translation>每行均值为 0、标准差为 1，因此只看形状。</translation>
    </message>
    <message>
        <source>Principal components kept: {count}, with {share} of the variance.</source>
        <translation>保留的主成分：{count} 个，占方差的 {share}。</translation>
    </message>
    <message>
        <source>All the rows are the same, so there is nothing to divide.</source>
        <translation>所有行都相同，无从划分。</translation>
    </message>
    <message>
        <source>Making one row for each value…</source>
        <translation>正在为每个值生成一行…</translation>
    </message>
    <message>
        <source>One row for each {name}, from {rows}.</source>
        <translation>每个 {name} 一行，汇总自 {rows}。</translation>
    </message>
    <message>
        <source>{table} has no columns of numbers to turn into rows.</source>
        <translation>{table} 没有可转为行的数值列。</translation>
    </message>
    <message>
        <source>Left out when rows and columns were swapped: {names}.</source>
        <translation>行列互换时略去：{names}。</translation>
    </message>
    <message>
        <source>Left out for having no {name}: {rows}.</source>
        <translation>因缺少 {name} 而排除：{rows}。</translation>
    </message>
    <message>
        <source>{text} is not a row or a range of rows from 1 to {count:,}.</source>
        <translation>{text} 不是 1 到 {count:,} 之间的行号或行范围。</translation>
    </message>
    <message>
        <source>{cluster} went from {then:.0%} to {now:.0%} of the rows.</source>
        <translation>{cluster} 占全部行的比例从 {then:.0%} 变为 {now:.0%}。</translation>
    </message>
    <message>
        <source>Unlike any cluster: {count} ({rows}).</source>
        <translation>与任何簇都不相似：{count}（{rows}）。</translation>
    </message>
    <message>
        <source>Nothing has moved by more than chance.</source>
        <translation>没有超出偶然范围的变化。</translation>
    </message>
    <message>
        <source>Placing neighbours together…</source>
        <translation>正在把近邻排在一起…</translation>
    </message>
    <message>
        <source>An embedding needs at least five rows.</source>
        <translation>嵌入至少需要五行。</translation>
    </message>
    <message>
        <source>Probably {k} groups, but they run into each other.</source>
        <translation>可能有 {k} 个群，但彼此交叠。</translation>
    </message>
    <message>
        <source>{shape}, so {method} suits them better than k-means.</source>
        <translation>{shape}，因此{method}比 k 均值更合适。</translation>
    </message>
    <message>
        <source>Scaling: {name}</source>
        <translation>缩放：{name}</translation>
    </message>
    <message>
        <source>No natural groups. This is a segmentation into {k} parts.</source>
        <translation>没有自然的群。这是分成 {k} 部分的一种细分。</translation>
    </message>
    <message>
        <source>{k} distinct groups that touch at their edges.</source>
        <translation>{k} 个分明的群，边缘相接。</translation>
    </message>
    <message>
        <source>Probably {k} groups, but the rows could be divided in other ways too.</source>
        <translation>可能有 {k} 个群，但也可以有别的分法。</translation>
    </message>
    <message>
        <source>Joining the most alike rows, step by step, finds them best.</source>
        <translation>逐步合并最相似的行，效果最好。</translation>
    </message>
    <message>
        <source>Each gathers around its own centre, so k-means suits them.</source>
        <translation>每个群都围绕自己的质心，因此适合用 k 均值。</translation>
    </message>
    <message>
        <source>Of the methods that need only distances, {method} finds them best.</source>
        <translation>在只需要距离的方法中，{method}效果最好。</translation>
    </message>
    <message>
        <source>Here {method} draws the borders a little better than k-means.</source>
        <translation>在这里，{method}划出的边界比 k 均值略好。</translation>
    </message>
    <message>
        <source>They are long or curved</source>
        <translation>它们细长或弯曲</translation>
    </message>
    <message>
        <source>The groups form larger groups</source>
        <translation>这些群又组成更大的群</translation>
    </message>
    <message>
        <source>Other borders</source>
        <translation>另一种边界</translation>
    </message>
    <message>
        <source>Coarser</source>
        <translation>更粗</translation>
    </message>
    <message>
        <source>Finer</source>
        <translation>更细</translation>
    </message>
    <message>
        <source>With the categories</source>
        <translation>加入类别列</translation>
    </message>
    <message>
        <source>The places alone</source>
        <translation>只用地点</translation>
    </message>
    <message>
        <source>With all the columns</source>
        <translation>使用全部列</translation>
    </message>
    <message>
        <source>Without {columns} of noise</source>
        <translation>去掉 {columns}噪声</translation>
    </message>
    <message>
        <source>Borders between neighbouring groups that look real: {real} of {count}.</source>
        <translation>相邻群之间看来真实的边界：{count} 条中的 {real} 条。</translation>
    </message>
    <message>
        <source>On generated tables with such evidence, the answer is right about {n} times in 100.</source>
        <translation>在具有这种证据的生成数据上，100 次中约有 {n} 次答案正确。</translation>
    </message>
    <message>
        <source>{k} groups with clear gaps between them.</source>
        <translation>{k} 个群，彼此之间有明显的空隙。</translation>
    </message>
    <message>
        <source>The rows form one cloud, so the parts are a handy way to divide it, and not a discovery.</source>
        <translation>这些行连成一片，各部分只是便于使用的划分，并非发现。</translation>
    </message>
    <message>
        <source>Only the latitude and longitude are used.</source>
        <translation>只使用纬度和经度。</translation>
    </message>
    <message>
        <source>The numbers alone show no groups, so the categories are used too.</source>
        <translation>仅凭数值看不出群，因此也用上了类别列。</translation>
    </message>
    <message>
        <source>Left out as noise, with no groups and no link to the other columns: {names}.</source>
        <translation>以下列自身没有分群，也与其他列无关，已作为噪声排除：{names}。</translation>
    </message>
    <message>
        <source>They show best in the columns&apos; own units.</source>
        <translation>使用各列原来的单位时最明显。</translation>
    </message>
    <message>
        <source>Each gathers around a typical row, so k-medoids suits them.</source>
        <translation>每个群都围绕一个典型的行，因此适合用 k 中心点。</translation>
    </message>
    <message>
        <source>a mixture, which fits an oval to each,</source>
        <translation>为每个群拟合一个椭圆的混合模型</translation>
    </message>
    <message>
        <source>a density method, which follows the crowded places,</source>
        <translation>沿着密集区域延伸的密度方法</translation>
    </message>
    <message>
        <source>spectral clustering, which follows chains of near neighbours,</source>
        <translation>沿着近邻链延伸的谱聚类</translation>
    </message>
    <message>
        <source>They are stretched</source>
        <translation>它们呈拉长的形状</translation>
    </message>
    <message>
        <source>{count} clusterings were compared, on all the rows.</source>
        <translation>在全部行上比较了 {count} 种聚类。</translation>
    </message>
    <message>
        <source>{count} clusterings were compared, on a sample of {rows}.</source>
        <translation>在 {rows}的样本上比较了 {count} 种聚类。</translation>
    </message>
    <message>
        <source>None has borders clearer than those that chance draws in data without groups.</source>
        <translation>没有哪一种的边界比无群数据中偶然出现的更清楚。</translation>
    </message>
    <message>
        <source>The narrowest gap is {times} times the spacing within the groups.</source>
        <translation>最窄的空隙是群内间距的 {times} 倍。</translation>
    </message>
    <message>
        <source>Of the links between near neighbours, {share} cross a border.</source>
        <translation>近邻之间的连线有 {share} 跨越边界。</translation>
    </message>
    <message>
        <source>They lie in a thin background, so a density method leaves {share} of the rows as noise.</source>
        <translation>它们位于稀疏的背景之中，因此密度方法把 {share} 的行留作噪声。</translation>
    </message>
    <message>
        <source>They show best with the columns on one scale.</source>
        <translation>把各列放到同一尺度时最明显。</translation>
    </message>
    <message>
        <source>They differ in size</source>
        <translation>它们大小不一</translation>
    </message>
    <message>
        <source>Checking the best answers…</source>
        <translation>正在核对最好的答案…</translation>
    </message>
    <message>
        <source>Find the clusters takes a k from 2 to {most}.</source>
        <translation>“寻找簇”接受 2 到 {most} 之间的 k。</translation>
    </message>
    <message>
        <source>Finding clusters needs at least four rows.</source>
        <translation>寻找簇至少需要四行。</translation>
    </message>
    <message>
        <source>Finding the clusters…</source>
        <translation>正在寻找簇…</translation>
    </message>
    <message>
        <source>Every row in a group</source>
        <translation>每一行都归入一个群</translation>
    </message>
    <message>
        <source>Stray rows left as noise</source>
        <translation>零散的行留作噪声</translation>
    </message>
    <message>
        <source>About {count} dense groups have empty space between them: try Find the clusters.</source>
        <translation>约有 {count} 个密集的群被空隙隔开：请试试“寻找簇”。</translation>
    </message>
    <message>
        <source>Each of these clusters stands apart from its neighbours.</source>
        <translation>每个簇都与相邻的簇分得很开。</translation>
    </message>
    <message>
        <source>They do not stand well apart, so another k may serve as well.</source>
        <translation>它们分得不太开，换一个 k 可能同样合适。</translation>
    </message>
    <message>
        <source>The parts fit no better than they would in data that has no groups.</source>
        <translation>这些部分的拟合程度并不比无群数据更好。</translation>
    </message>
    <message>
        <source>{name} between {low} and {high}</source>
        <translation>{name} 介于 {low} 和 {high} 之间</translation>
    </message>
    <message>
        <source>{condition}: {inside} of this cluster, {outside} of the rest.</source>
        <translation>{condition}：覆盖本簇的 {inside}，其余行的 {outside}。</translation>
    </message>
    <message>
        <source>{name} over {value}</source>
        <translation>{name} 高于 {value}</translation>
    </message>
    <message>
        <source>{name} under {value}</source>
        <translation>{name} 低于 {value}</translation>
    </message>
    <message>
        <source>high {name}</source>
        <translation>{name}高</translation>
    </message>
    <message>
        <source>low {name}</source>
        <translation>{name}低</translation>
    </message>
    <message>
        <source>{name} is {value}</source>
        <translation>{name} 为 {value}</translation>
    </message>
    <message>
        <source>{name} is not {value}</source>
        <translation>{name} 不是 {value}</translation>
    </message>
    <message>
        <source>{name} at least “{value}”</source>
        <translation>{name} 至少为“{value}”</translation>
    </message>
    <message>
        <source>{name} at most “{value}”</source>
        <translation>{name} 至多为“{value}”</translation>
    </message>
    <message>
        <source> and </source>
        <translation>，且 </translation>
    </message>
    <message>
        <source>mid {name}</source>
        <translation>{name}中等</translation>
    </message>
    <message>
        <source>The distances</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>The starting centres</source>
        <translation>初始质心</translation>
    </message>
    <message>
        <source>The data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Unequal densities</source>
        <translation>密度不等的团</translation>
    </message>
    <message>
        <source>Two groups in many columns</source>
        <translation>多列中的两组</translation>
    </message>
    <message>
        <source>Each row is a pixel, and its columns are its colour.</source>
        <translation>每行是一个像素，各列是它的颜色。</translation>
    </message>
    <message>
        <source>The picture was reduced to {width} × {height}.</source>
        <translation>图片已缩小到 {width} × {height}。</translation>
    </message>
    <message>
        <source>{file} is a damaged picture, or too large a one.</source>
        <translation>{file} 是已损坏或过大的图片。</translation>
    </message>
    <message>
        <source>Typed distances</source>
        <translation>输入的距离</translation>
    </message>
    <message>
        <source>A photograph</source>
        <translation>一张照片</translation>
    </message>
    <message>
        <source>By danielbuechele on Flickr, as scikit-learn ships it. CC BY 2.0.</source>
        <translation>作者为 Flickr 用户 danielbuechele，取自 scikit-learn。CC BY 2.0。</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Two points are named {name}.</source>
        <translation>有两个点都叫 {name}。</translation>
    </message>
    <message>
        <source>An example needs at least two points.</source>
        <translation>例子至少需要两个点。</translation>
    </message>
    <message>
        <source>{name} has no {column}.</source>
        <translation>{name} 缺少 {column}。</translation>
    </message>
    <message>
        <source>{one} and {other} need one distance, of 0 or more.</source>
        <translation>{one} 与 {other} 之间需要唯一的、不小于 0 的距离。</translation>
    </message>
    <message>
        <source>An example has up to {most} points, with an x and a y or with their distances. For other tables, use Edit &gt; Paste cells as data.</source>
        <translation>例子最多有 {most} 个点，每个点有 x 和 y，或给出它们之间的距离。其他表格请用“编辑”菜单粘贴为数据。</translation>
    </message>
    <message>
        <source>Linkage: {name}</source>
        <translation>链接方式：{name}</translation>
    </message>
    <message>
        <source>A point&apos;s silhouette</source>
        <translation>一个点的轮廓系数</translation>
    </message>
    <message>
        <source>Within and between scatter</source>
        <translation>簇内与簇间离差</translation>
    </message>
    <message>
        <source>Nearest and farthest</source>
        <translation>最近与最远</translation>
    </message>
    <message>
        <source>Core, border or noise</source>
        <translation>核心点、边界点或噪声</translation>
    </message>
    <message>
        <source>Density-reachable</source>
        <translation>密度可达</translation>
    </message>
    <message>
        <source>Density-connected</source>
        <translation>密度相连</translation>
    </message>
    <message>
        <source>Responsibilities</source>
        <translation>责任度</translation>
    </message>
    <message>
        <source>Run a method first.</source>
        <translation>请先运行一种方法。</translation>
    </message>
    <message>
        <source>Definitions are drawn for up to {count:,} points.</source>
        <translation>最多为 {count:,} 个点绘制定义。</translation>
    </message>
    <message>
        <source>{point} is alone in its cluster, so its silhouette is 0.</source>
        <translation>{point} 独自成簇，所以轮廓系数为 0。</translation>
    </message>
    <message>
        <source>This needs two clusters, and a point in one of them.</source>
        <translation>需要两个簇，以及其中一个簇里的点。</translation>
    </message>
    <message>
        <source>This needs three points.</source>
        <translation>需要三个点。</translation>
    </message>
    <message>
        <source>From {point} to its nearest point: {gap}</source>
        <translation>从 {point} 到最近的点：{gap}</translation>
    </message>
    <message>
        <source>To its farthest: {gap}</source>
        <translation>到最远的点：{gap}</translation>
    </message>
    <message>
        <source>This needs clusters, and data with coordinates.</source>
        <translation>需要已有簇，且数据有坐标。</translation>
    </message>
    <message>
        <source>This needs Euclidean distance.</source>
        <translation>需要欧氏距离。</translation>
    </message>
    <message>
        <source>Clusters {one} and {other} are as far apart as their nearest pair.</source>
        <translation>簇 {one} 与簇 {other} 的距离取最近的一对点。</translation>
    </message>
    <message>
        <source>Clusters {one} and {other} are as far apart as their farthest pair.</source>
        <translation>簇 {one} 与簇 {other} 的距离取最远的一对点。</translation>
    </message>
    <message>
        <source>Clusters {one} and {other} are as far apart as their pairs on average.</source>
        <translation>簇 {one} 与簇 {other} 的距离取所有点对的平均。</translation>
    </message>
    <message>
        <source>Clusters {one} and {other} are as far apart as their means.</source>
        <translation>簇 {one} 与簇 {other} 的距离取两个均值之间的距离。</translation>
    </message>
    <message>
        <source>The distance between the means of {one} and {other}, weighted by their sizes.</source>
        <translation>簇 {one} 与簇 {other} 的均值之间的距离，按两簇大小加权。</translation>
    </message>
    <message>
        <source>This needs a mixture or fuzzy c-means, once it has begun.</source>
        <translation>需要已开始运行的混合模型或模糊 c 均值。</translation>
    </message>
    <message>
        <source>This needs DBSCAN, once it has begun.</source>
        <translation>需要已开始运行的 DBSCAN。</translation>
    </message>
    <message>
        <source>{point} is a core point.</source>
        <translation>{point} 是核心点。</translation>
    </message>
    <message>
        <source>a is the mean distance from {point} to the rest of its cluster.</source>
        <translation>a 是 {point} 到本簇其余各点的平均距离。</translation>
    </message>
    <message>
        <source>b is that to the nearest other cluster.</source>
        <translation>b 是它到最近的另一簇的平均距离。</translation>
    </message>
    <message>
        <source>The farthest is {times} times as far.</source>
        <translation>最远距离是最近距离的 {times} 倍。</translation>
    </message>
    <message>
        <source>Within: the squared distances from the points to their means.</source>
        <translation>簇内：各点到本簇均值的距离平方。</translation>
    </message>
    <message>
        <source>Between: from each mean to the mean of all, times its size.</source>
        <translation>簇间：各簇均值到总均值的距离平方，乘以簇的大小。</translation>
    </message>
    <message>
        <source>W + B = {total}, however these points are clustered.</source>
        <translation>无论这些点如何分簇，W + B = {total}。</translation>
    </message>
    <message>
        <source>Divided by their sum, these are the shares of {point}.</source>
        <translation>各自除以总和，就是 {point} 的份额。</translation>
    </message>
    <message>
        <source>{point} is not core, but a core point is in reach: it is a border point.</source>
        <translation>{point} 不是核心点，但邻域内有核心点：它是边界点。</translation>
    </message>
    <message>
        <source>{point} is not core, and no core point is in reach: it is noise.</source>
        <translation>{point} 不是核心点，邻域内也没有核心点：它是噪声。</translation>
    </message>
    <message>
        <source>A point within eps of a core point is directly reachable from it: one arrow.</source>
        <translation>核心点 eps 邻域内的点由它密度直达：一个箭头。</translation>
    </message>
    <message>
        <source>{p} is reachable from {q}, by a chain of such arrows.</source>
        <translation>沿着一串这样的箭头，{p} 由 {q} 密度可达。</translation>
    </message>
    <message>
        <source>{p} and {q} are connected: both are reachable from {o}.</source>
        <translation>{p} 与 {q} 密度相连：两者都由 {o} 密度可达。</translation>
    </message>
    <message>
        <source>{p} is not core, so nothing is reachable from it.</source>
        <translation>{p} 不是核心点，所以没有点由它密度可达。</translation>
    </message>
    <message>
        <source>Half its square is what the merge adds to the SSE: {sse}.</source>
        <translation>它的平方的一半，就是合并所增加的误差平方和：{sse}。</translation>
    </message>
    <message>
        <source>The mean of {name} moved from {then} to {now}.</source>
        <translation>{name}的均值从 {then} 变为 {now}。</translation>
    </message>
    <message>
        <source>Too few rows to tell. This is a segmentation into {k} parts.</source>
        <translation>行数太少，无法判断。这是分成 {k} 份的细分。</translation>
    </message>
    <message>
        <source>{k} dense groups, with stray rows between them.</source>
        <translation>{k} 个稠密的群，其间有零散的行。</translation>
    </message>
    <message>
        <source>So few rows often have gaps like these by chance.</source>
        <translation>行数这么少时，常会偶然出现这样的间隔。</translation>
    </message>
    <message>
        <source>Here {method} draws the borders better than k-means.</source>
        <translation>这里{method}划分的边界比 k 均值更好。</translation>
    </message>
    <message>
        <source>nine in ten within {distance} of {place}</source>
        <translation>十之有九在 {place} 的 {distance} 以内</translation>
    </message>
    <message>
        <source>Around {row}</source>
        <translation>以 {row} 为中心</translation>
    </message>
    <message>
        <source>a dip at {column}</source>
        <translation>在 {column} 处有低谷</translation>
    </message>
    <message>
        <source>a steady rise</source>
        <translation>平稳上升</translation>
    </message>
    <message>
        <source>a steady fall</source>
        <translation>平稳下降</translation>
    </message>
    <message>
        <source>a peak at {column}</source>
        <translation>在 {column} 处有峰</translation>
    </message>
    <message>
        <source>an early rise</source>
        <translation>前期上升</translation>
    </message>
    <message>
        <source>an early fall</source>
        <translation>前期下降</translation>
    </message>
    <message>
        <source>a late rise</source>
        <translation>后期上升</translation>
    </message>
    <message>
        <source>a late fall</source>
        <translation>后期下降</translation>
    </message>
    <message>
        <source>{name}: about “{word}” ({mean} against {overall} overall)</source>
        <translation>{name}：大致为“{word}”（{mean}，总体为 {overall}）</translation>
    </message>
    <message>
        <source>{name}: {share} {value}</source>
        <translation>{name}：{share} 为 {value}</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>姓名：</translation>
    </message>
    <message>
        <source>The table can be saved as .csv, .tsv, .xlsx or .parquet, not as {suffix}.</source>
        <translation>表格可以保存为 .csv、.tsv、.xlsx 或 .parquet，不能保存为 {suffix}。</translation>
    </message>
    <message>
        <source>A sheet holds {most:,} columns and the table has {count:,}: save it as CSV.</source>
        <translation>一张工作表最多 {most:,} 列，而此表有 {count:,} 列：请保存为 CSV。</translation>
    </message>
    <message>
        <source>From {rows} and {columns}.</source>
        <translation>基于 {rows}、{columns}。</translation>
    </message>
    <message>
        <source>Clusters describe these rows and columns. They do not show causes.</source>
        <translation>簇只描述这些行和列，并不说明因果。</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Typical rows</source>
        <translation>典型的行</translation>
    </message>
    <message>
        <source>What sets them apart</source>
        <translation>它们的区别</translation>
    </message>
    <message>
        <source>Caveats</source>
        <translation>注意事项</translation>
    </message>
    <message>
        <source>Figures and settings</source>
        <translation>数字与设置</translation>
    </message>
    <message>
        <source>{share} of the rows are in no cluster.</source>
        <translation>{share} 的行不属于任何簇。</translation>
    </message>
    <message>
        <source>The {count} largest clusters are described.</source>
        <translation>这里描述最大的 {count} 个簇。</translation>
    </message>
    <message>
        <source>It was not tested whether the clusters come back when the rows are resampled.</source>
        <translation>尚未检验重抽样后这些簇是否还会出现。</translation>
    </message>
    <message>
        <source>{k} segments of one cloud: a handy division, and not natural groups.</source>
        <translation>同一片数据的 {k} 个细分：便于使用的划分，并非自然的群。</translation>
    </message>
    <message>
        <source>Not clustered, so their weights do nothing: {names}.</source>
        <translation>未参与聚类，因此其权重不起作用：{names}。</translation>
    </message>
    <message>
        <source>mid {name} ({mean} against {overall} overall)</source>
        <translation>{name} 居中（{mean}，总体为 {overall}）</translation>
    </message>
    <message>
        <source>An automatic search reads the table otherwise: {finding}</source>
        <translation>自动搜索对此表有不同的看法：{finding}</translation>
    </message>
    <message>
        <source>The table of means has the first {most} of {count:,} columns.</source>
        <translation>均值表只列出 {count:,} 列中的前 {most} 列。</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>A grid to snap to</source>
        <translation>对齐网格</translation>
    </message>
    <message>
        <source>Predict, then reveal</source>
        <translation>先预测，再揭晓</translation>
    </message>
    <message>
        <source>Favours round clusters, so it can mislead for this method. Lower is better.</source>
        <translation>偏爱圆形的簇，对此方法可能有误导。越低越好。</translation>
    </message>
    <message>
        <source>Favours round clusters, so it can mislead for this method. Higher is better.</source>
        <translation>偏爱圆形的簇，对此方法可能有误导。越高越好。</translation>
    </message>
    <message>
        <source>So many sheets, each with other whole-number points and no ties. At 0, the points on show.</source>
        <translation>生成这么多份，每份的整数坐标点不同，且没有并列。为 0 时使用当前的点。</translation>
    </message>
    <message>
        <source>How many times k-means assigns the points, counting the last, which changes nothing.</source>
        <translation>k 均值分配各点的次数，包括没有任何变化的最后一次。</translation>
    </message>
    <message>
        <source>No {count} points without ties were found for these settings: try fewer iterations or points.</source>
        <translation>在这些设置下找不到没有并列的 {count} 个点：请减少迭代次数或点数。</translation>
    </message>
    <message>
        <source>A worksheet takes up to {most} points, and this run has {count:,}.</source>
        <translation>练习题最多 {most} 个点，而本次运行有 {count:,} 个。</translation>
    </message>
    <message>
        <source>Variants are made for k-means, hierarchies and DBSCAN.</source>
        <translation>只能为 k 均值、层次聚类和 DBSCAN 生成变式。</translation>
    </message>
    <message>
        <source>Work through the method by hand.</source>
        <translation>请手工完成该方法的各步。</translation>
    </message>
    <message>
        <source>A worksheet takes up to {most} columns.</source>
        <translation>练习题最多 {most} 列。</translation>
    </message>
    <message>
        <source>Variants are made for Euclidean and Manhattan distance.</source>
        <translation>只能为欧氏距离和曼哈顿距离生成变式。</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>变式</translation>
    </message>
    <message>
        <source>Variant {n}</source>
        <translation>变式 {n}</translation>
    </message>
    <message>
        <source>{name}, scaled</source>
        <translation>{name}（缩放后）</translation>
    </message>
    <message>
        <source>Making the variants…</source>
        <translation>正在生成变式…</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>练习题</translation>
    </message>
    <message>
        <source>kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Within eps {eps}, itself included: {count}.</source>
        <translation>eps {eps} 邻域内的点（含自身）：{count}。</translation>
    </message>
    <message>
        <source>List each point&apos;s neighbours, itself included. Is it core, border or noise? Then cluster.</source>
        <translation>列出每个点的邻居（含自身）。它是核心点、边界点还是噪声？然后分簇。</translation>
    </message>
    <message>
        <source>Is {point} a core point? It needs {least:,} within eps {eps}.</source>
        <translation>{point} 是核心点吗？eps {eps} 邻域内需要有 {least:,} 个点。</translation>
    </message>
    <message>
        <source>Write the distances, and ring those of {eps} or less.</source>
        <translation>写出各距离，并圈出不超过 {eps} 的。</translation>
    </message>
    <message>
        <source>cluster</source>
        <translation>簇</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>the ringed point</source>
        <translation>圈出的点</translation>
    </message>
    <message>
        <source>fuzzy SSE</source>
        <translation>模糊 SSE</translation>
    </message>
    <message>
        <source>Membership goes by 1 / distance to the power {power}. It is {parts}.</source>
        <translation>隶属度正比于 1 / 距离的 {power} 次幂。它{parts}。</translation>
    </message>
    <message>
        <source>share</source>
        <translation>分配</translation>
    </message>
    <message>
        <source>each point is shared among the centres, and the nearest gets most.</source>
        <translation>每个点被分给各质心，最近的分得最多。</translation>
    </message>
    <message>
        <source>each centre moves to the mean of all the points, weighted by their memberships.</source>
        <translation>每个质心移到所有点按隶属度加权的均值处。</translation>
    </message>
    <message>
        <source>1 / the distance to each centre, to the power 2 / (m − 1):</source>
        <translation>到各质心距离的倒数的 2 / (m − 1) 次方：</translation>
    </message>
    <message>
        <source>{gap} from centre {n}, for {share}</source>
        <translation>距质心 {n} {gap}，得 {share}</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>HDBSCAN</source>
        <translation>HDBSCAN</translation>
    </message>
    <message>
        <source>For clusters of any shape and of unlike densities, with noise. No eps.</source>
        <translation>适合任意形状、密度不一且有噪声的簇。无需 eps。</translation>
    </message>
    <message>
        <source>How many points make a place dense, the point itself included. More call more rows noise.</source>
        <translation>多少个点算稠密，含该点自身。越多，被判为噪声的行越多。</translation>
    </message>
    <message>
        <source>With a k, the tree is cut into exactly that many clusters, and no row is noise.</source>
        <translation>给定 k 时，树恰好被切成这么多簇，且没有噪声行。</translation>
    </message>
    <message>
        <source>Each new row gets the cluster of the nearest row; without a k, it is noise if that is too far.</source>
        <translation>每个新行归入最近的行所在的簇；未给定 k 时，若相距太远则为噪声。</translation>
    </message>
    <message>
        <source>{clusters} with min. size {size:,}</source>
        <translation>{clusters}，最小规模 {size:,}</translation>
    </message>
    <message>
        <source>Linking the points…</source>
        <translation>正在连接各点…</translation>
    </message>
    <message>
        <source>Find each point&apos;s core distance</source>
        <translation>求每个点的核心距离</translation>
    </message>
    <message>
        <source>Link the points by a spanning tree</source>
        <translation>用生成树连接各点</translation>
    </message>
    <message>
        <source>Lower the level, and as links break</source>
        <translation>降低水平，随着连接断开</translation>
    </message>
    <message>
        <source>Condensing the tree…</source>
        <translation>正在压缩树…</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>From branch</source>
        <translation>来自分支</translation>
    </message>
    <message>
        <source>Forms at</source>
        <translation>形成于</translation>
    </message>
    <message>
        <source>Ends at</source>
        <translation>结束于</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>The links of the tree</source>
        <translation>树的连接</translation>
    </message>
    <message>
        <source>The fewest rows that count as a cluster.</source>
        <translation>算作一个簇所需的最少行数。</translation>
    </message>
    <message>
        <source>min. size {size:,}</source>
        <translation>最小规模 {size:,}</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Split clusters, or shed points</source>
        <translation>分裂簇，或脱落点</translation>
    </message>
    <message>
        <source>Keep the k strongest branches</source>
        <translation>保留最强的 k 个分支</translation>
    </message>
    <message>
        <source>Keep the most stable branches</source>
        <translation>保留最稳定的分支</translation>
    </message>
    <message>
        <source>Core distances</source>
        <translation>核心距离</translation>
    </message>
    <message>
        <source>largest</source>
        <translation>最大者</translation>
    </message>
    <message>
        <source>The tree has only {clusters} of {size:,} rows or more, and k is {k:,}.</source>
        <translation>树中只有 {clusters}不少于 {size:,} 行，而 k 为 {k:,}。</translation>
    </message>
    <message>
        <source>core distance</source>
        <translation>核心距离</translation>
    </message>
    <message>
        <source>{points}. HDBSCAN looks for dense groups at every density.</source>
        <translation>{points}。HDBSCAN 在每一种密度下寻找稠密的群体。</translation>
    </message>
    <message>
        <source>measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>A point&apos;s core distance is the radius that holds {points}: small where it is dense, and typically {median}.</source>
        <translation>一个点的核心距离是容纳 {points}的半径：稠密处较小，通常为 {median}。</translation>
    </message>
    <message>
        <source>link</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>The {count:,} shortest links, up to {length}. None is shorter than its ends&apos; core distances.</source>
        <translation>最短的 {count:,} 条连接，最长 {length}。任何连接都不短于其两端的核心距离。</translation>
    </message>
    <message>
        <source>lower</source>
        <translation>降低</translation>
    </message>
    <message>
        <source>Below level {level}, a cluster splits into {one:,} and {other:,} points: {clusters}.</source>
        <translation>水平低于 {level} 时，一个簇分成 {one:,} 个点和 {other:,} 个点：共 {clusters}。</translation>
    </message>
    <message>
        <source>choose</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>The most stable branches are kept: {clusters}, with {points} left as noise.</source>
        <translation>保留最稳定的分支：{clusters}，{points}为噪声。</translation>
    </message>
    <message>
        <source>Its core distance is {core}, and it is shed at level {level}.</source>
        <translation>它的核心距离为 {core}，在水平 {level} 处脱落。</translation>
    </message>
    <message>
        <source>The spanning tree links every point. Its longest link is {length}.</source>
        <translation>生成树连接了所有点。最长的连接为 {length}。</translation>
    </message>
    <message>
        <source>At level {level}, {share} of the points have been shed, and that leaves {clusters}.</source>
        <translation>在水平 {level} 处，{share} 的点已脱落，剩下 {clusters}。</translation>
    </message>
    <message>
        <source>The strongest splits give {clusters}. Every shed point joins one along the tree.</source>
        <translation>最强的分裂给出 {clusters}。每个脱落的点沿着树加入其中之一。</translation>
    </message>
    <message>
        <source>The tree never splits into two groups of {size:,}, so every point is noise.</source>
        <translation>树从未分成两个各有 {size:,} 个点的群体，因此所有点都是噪声。</translation>
    </message>
    <message>
        <source>Its branch formed earlier, at {birth}, and has stability {value}.</source>
        <translation>它的分支更早形成于 {birth}，稳定度为 {value}。</translation>
    </message>
    <message>
        <source>No kept branch had formed around it by then.</source>
        <translation>那时它周围还没有形成被保留的分支。</translation>
    </message>
    <message>
        <source>The spanning tree links it to this cluster before any other.</source>
        <translation>生成树最先把它连到这个簇。</translation>
    </message>
    <message>
        <source>the distance between the means = {value}</source>
        <translation>均值之间的距离 = {value}</translation>
    </message>
    <message>
        <source>{one} and {other}</source>
        <translation>{one} 与 {other}</translation>
    </message>
    <message>
        <source>Which pair merges next?</source>
        <translation>接下来合并哪一对？</translation>
    </message>
    <message>
        <source>In a tie, either may go first.</source>
        <translation>并列时先合并哪一对都可以。</translation>
    </message>
    <message>
        <source>Merge {n}: write the distances between the clusters, and ring the smallest.</source>
        <translation>第 {n} 次合并：写出各簇之间的距离，并圈出最小的。</translation>
    </message>
    <message>
        <source>Draw the dendrogram, and cut it at k = {k}.</source>
        <translation>画出树状图，并在 k = {k} 处切开。</translation>
    </message>
    <message>
        <source>points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>No cut of this tree has {k:,} clusters of {size:,} rows or more.</source>
        <translation>这棵树没有哪种切法能得到 {k:,} 个不少于 {size:,} 行的簇。</translation>
    </message>
    <message>
        <source>A smaller branch is noise, and does not count towards k.</source>
        <translation>更小的分支算作噪声，不计入 k。</translation>
    </message>
    <message>
        <source>Branches of under {size:,} are noise: {points}.</source>
        <translation>少于 {size:,} 的分支为噪声：{points}。</translation>
    </message>
    <message>
        <source>At the cut, its branch has fewer than {size:,} rows.</source>
        <translation>在切割处，它的分支少于 {size:,} 行。</translation>
    </message>
    <message>
        <source>Which centre does {point} take?</source>
        <translation>{point} 归入哪个质心？</translation>
    </message>
    <message>
        <source>In a tie, the lower number wins.</source>
        <translation>并列时取编号较小的。</translation>
    </message>
    <message>
        <source>Iteration {n}: find each point&apos;s distance to each centre, and so its cluster.</source>
        <translation>第 {n} 次迭代：求每个点到各质心的距离，从而确定它的簇。</translation>
    </message>
    <message>
        <source>Centre {n}</source>
        <translation>质心 {n}</translation>
    </message>
    <message>
        <source>Iteration {n}: move each centre to the mean of its points.</source>
        <translation>第 {n} 次迭代：把每个质心移到其各点的均值。</translation>
    </message>
    <message>
        <source>A centre with no points first takes the point that is served worst.</source>
        <translation>没有点的质心先取走离自己质心最远的点。</translation>
    </message>
    <message>
        <source>A row is named twice as a starting centre.</source>
        <translation>同一行被两次指定为初始质心。</translation>
    </message>
    <message>
        <source>Several rows are named {name}: give the row&apos;s number.</source>
        <translation>有多行都叫 {name}：请给出行号。</translation>
    </message>
    <message>
        <source>No clustered row is named {name}.</source>
        <translation>参与聚类的行中没有叫 {name} 的。</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>完全</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>共用</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>对角</translation>
    </message>
    <message>
        <source>Spherical</source>
        <translation>球形</translation>
    </message>
    <message>
        <source>Gaussian mixture</source>
        <translation>高斯混合</translation>
    </message>
    <message>
        <source>For stretched or overlapping clusters, with each row&apos;s probabilities.</source>
        <translation>适合拉长或重叠的簇，并给出每一行的概率。</translation>
    </message>
    <message>
        <source>Full: each cluster has its own ellipse. Tied: all have the same one. Diagonal: ellipses along the axes. Spherical: circles.</source>
        <translation>完全：每个簇有自己的椭圆。共用：所有簇用同一个椭圆。对角：椭圆沿坐标轴。球形：圆。</translation>
    </message>
    <message>
        <source>Log-likelihood</source>
        <translation>对数似然</translation>
    </message>
    <message>
        <source>How well the Gaussians explain the rows. Higher is better; more clusters raise it.</source>
        <translation>这些高斯分布对各行的解释程度。越高越好；簇越多越高。</translation>
    </message>
    <message>
        <source>Until the likelihood stops rising</source>
        <translation>直到似然不再上升</translation>
    </message>
    <message>
        <source>This covariance takes up to {most} columns; the diagonal one, any.</source>
        <translation>这种协方差最多支持 {most} 列；对角协方差没有限制。</translation>
    </message>
    <message>
        <source>Covariance</source>
        <translation>协方差</translation>
    </message>
    <message>
        <source>E: share out each point</source>
        <translation>E：分配每个点</translation>
    </message>
    <message>
        <source>M: fit each Gaussian to its share</source>
        <translation>M：让每个高斯分布拟合其份额</translation>
    </message>
    <message>
        <source>Use the diagonal covariance</source>
        <translation>改用对角协方差</translation>
    </message>
    <message>
        <source>Stop once the log-likelihood rises by less than this for each row.</source>
        <translation>每行的对数似然增幅小于此值时停止。</translation>
    </message>
    <message>
        <source>BIC, {shape}</source>
        <translation>BIC，{shape}</translation>
    </message>
    <message>
        <source>log-likelihood</source>
        <translation>对数似然</translation>
    </message>
    <message>
        <source>Membership goes by weight × density: {parts}.</source>
        <translation>隶属度正比于权重 × 密度：{parts}。</translation>
    </message>
    <message>
        <source>E step</source>
        <translation>E 步</translation>
    </message>
    <message>
        <source>the E step shares each point among the Gaussians, by how likely each is to have made it.</source>
        <translation>E 步按各高斯分布产生该点的可能性分配每个点。</translation>
    </message>
    <message>
        <source>M step</source>
        <translation>M 步</translation>
    </message>
    <message>
        <source>the M step moves, turns and weighs each Gaussian to fit its share.</source>
        <translation>M 步移动、旋转每个高斯分布并调整其权重，以拟合其份额。</translation>
    </message>
    <message>
        <source>Each component&apos;s weight × its density at the point:</source>
        <translation>各成分的权重 × 它在该点的密度：</translation>
    </message>
    <message>
        <source>{weight} × {density} in cluster {n} ({reach} standard deviations out), for {share}</source>
        <translation>簇 {n} 中为 {weight} × {density}（偏离 {reach} 个标准差），得 {share}</translation>
    </message>
    <message>
        <source>k-means++ keeps the best of many starts. Random rows is one start, with more to watch.</source>
        <translation>k-means++ 保留多次起始中最好的一次。随机行只起始一次，过程更有看头。</translation>
    </message>
    <message>
        <source>Each new row gets its memberships, and the cluster of the largest.</source>
        <translation>每个新行得到各簇的隶属度，并归入隶属度最大的簇。</translation>
    </message>
    <message>
        <source>Memberships</source>
        <translation>隶属度</translation>
    </message>
    <message>
        <source>How many starts to try.</source>
        <translation>尝试多少次起始。</translation>
    </message>
    <message>
        <source>Stop after this many iterations.</source>
        <translation>迭代这么多次后停止。</translation>
    </message>
    <message>
        <source>{method}: iteration {n}…</source>
        <translation>{method}：第 {n} 次迭代…</translation>
    </message>
    <message>
        <source>The run reached its limit of {count:,} before it converged.</source>
        <translation>运行在收敛前达到了 {count:,} 次的上限。</translation>
    </message>
    <message>
        <source>Some clusters are no row&apos;s likeliest, so each has just its nearest row: try a lower k.</source>
        <translation>有些簇不是任何一行最可能所属的簇，因此各自只有最近的一行：请试更小的 k。</translation>
    </message>
    <message>
        <source>in {n}</source>
        <translation>属于 {n}</translation>
    </message>
    <message>
        <source>{points}, to be shared among {clusters}.</source>
        <translation>{points}，将分给 {clusters}。</translation>
    </message>
    <message>
        <source>Iteration {n}: {what}</source>
        <translation>第 {n} 次迭代：{what}</translation>
    </message>
    <message>
        <source>The {name} goes from {before} to {after}.</source>
        <translation>{name}从 {before} 变为 {after}。</translation>
    </message>
    <message>
        <source>This is the iteration limit. The {name} is {value}.</source>
        <translation>已达迭代上限。{name}为 {value}。</translation>
    </message>
    <message>
        <source>The start is the best fit to a sample of {count:,}.</source>
        <translation>起点是在 {count:,} 行样本上的最佳拟合。</translation>
    </message>
    <message>
        <source>The {name} has stopped improving, at {value}. Mixed colours are in doubt.</source>
        <translation>{name}不再改善，为 {value}。混合的颜色表示归属存疑。</translation>
    </message>
    <message>
        <source>Joining the graph&apos;s pieces…</source>
        <translation>正在连接图的各部分…</translation>
    </message>
    <message>
        <source>Finding the eigenvectors…</source>
        <translation>正在求特征向量…</translation>
    </message>
    <message>
        <source>Spectral</source>
        <translation>谱聚类</translation>
    </message>
    <message>
        <source>For rings, spirals and other shapes that hang together, when you know k.</source>
        <translation>适合环、螺旋等连成一体的形状，且 k 已知。</translation>
    </message>
    <message>
        <source>How many of its nearest points each point is linked to.</source>
        <translation>每个点与多少个最近的点相连。</translation>
    </message>
    <message>
        <source>{count} neighbours</source>
        <translation>{count} 个邻居</translation>
    </message>
    <message>
        <source>Link each point to its nearest</source>
        <translation>把每个点连到最近的点</translation>
    </message>
    <message>
        <source>Move it to the k eigenvectors</source>
        <translation>把它移到 k 个特征向量上</translation>
    </message>
    <message>
        <source>Run k-means there</source>
        <translation>在那里运行 k 均值</translation>
    </message>
    <message>
        <source>Move the points back</source>
        <translation>把点移回原处</translation>
    </message>
    <message>
        <source>Spectral clustering runs up to {rows:,} rows and k = {k}; HDBSCAN has no such limit.</source>
        <translation>谱聚类最多处理 {rows:,} 行，k 至多为 {k}；HDBSCAN 没有这一限制。</translation>
    </message>
    <message>
        <source>Eigenvalue ratio</source>
        <translation>特征值之比</translation>
    </message>
    <message>
        <source>a graph in {count:,} pieces</source>
        <translation>图分为 {count:,} 部分</translation>
    </message>
    <message>
        <source>a connected graph</source>
        <translation>连通的图</translation>
    </message>
    <message>
        <source>Eigenvalues</source>
        <translation>特征值</translation>
    </message>
    <message>
        <source>Places among the eigenvectors</source>
        <translation>在特征向量中的位置</translation>
    </message>
    <message>
        <source>Use HDBSCAN</source>
        <translation>改用 HDBSCAN</translation>
    </message>
    <message>
        <source>A graph needs at least two different rows.</source>
        <translation>图至少需要两个不同的行。</translation>
    </message>
    <message>
        <source>The graph is in {count:,} pieces, so the closest are joined.</source>
        <translation>图分为 {count:,} 部分，因此把最近的连在一起。</translation>
    </message>
    <message>
        <source>Eigenvalue</source>
        <translation>特征值</translation>
    </message>
    <message>
        <source>Gap to the next</source>
        <translation>与下一个的间隔</translation>
    </message>
    <message>
        <source>The links</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>nearest first</source>
        <translation>由近及远</translation>
    </message>
    <message>
        <source>{points}. What counts is who is linked to whom.</source>
        <translation>{points}。重要的是谁与谁相连。</translation>
    </message>
    <message>
        <source>Each point is linked to its {count} nearest.</source>
        <translation>每个点与最近的 {count} 个点相连。</translation>
    </message>
    <message>
        <source>embed</source>
        <translation>嵌入</translation>
    </message>
    <message>
        <source>Each point moves to its values in the first {k} eigenvectors. Linked points come together.</source>
        <translation>每个点移到它在前 {k} 个特征向量中的取值处。相连的点聚到一起。</translation>
    </message>
    <message>
        <source>return</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>The points go back to their places, and keep their {clusters}.</source>
        <translation>各点回到原处，并保持所得的 {clusters}。</translation>
    </message>
    <message>
        <source>Of its {count} nearest neighbours, {same} are in its cluster.</source>
        <translation>它最近的 {count} 个邻居中，有 {same} 个与它同簇。</translation>
    </message>
    <message>
        <source>Among the eigenvectors it is {own} from its centre, and {other} from the next.</source>
        <translation>在特征向量中，它距自己的质心 {own}，距次近的质心 {other}。</translation>
    </message>
    <message>
        <source>The graph is in {count:,} pieces.</source>
        <translation>图分为 {count:,} 部分。</translation>
    </message>
    <message>
        <source>adjusted Rand {value}</source>
        <translation>调整兰德指数 {value}</translation>
    </message>
    <message>
        <source>others</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>流向</translation>
    </message>
    <message>
        <source>±{count} SD</source>
        <translation>±{count} 个标准差</translation>
    </message>
    <message>
        <source>Scaled value</source>
        <translation>缩放后的值</translation>
    </message>
    <message>
        <source>A scatter of {points}.</source>
        <translation>{points}的散点图。</translation>
    </message>
    <message>
        <source>The clusters&apos; sizes: {sizes}.</source>
        <translation>各簇大小：{sizes}。</translation>
    </message>
    <message>
        <source>in two clusters or more</source>
        <translation>属于两个或更多簇</translation>
    </message>
    <message>
        <source>moved by hand</source>
        <translation>手动移动</translation>
    </message>
    <message>
        <source>changed cluster</source>
        <translation>换了簇</translation>
    </message>
    <message>
        <source>Colours: {count:,}</source>
        <translation>颜色数：{count:,}</translation>
    </message>
    <message>
        <source>Its own colours</source>
        <translation>原色</translation>
    </message>
    <message>
        <source>Orange is above the overall mean, blue below.</source>
        <translation>橙色高于总体均值，蓝色低于总体均值。</translation>
    </message>
    <message>
        <source>Medians, and the middle half</source>
        <translation>中位数及中间一半</translation>
    </message>
    <message>
        <source>(log) rows show geometric means.</source>
        <translation>标有（对数）的行显示几何均值。</translation>
    </message>
    <message>
        <source>◦ was not clustered.</source>
        <translation>◦ 未参与聚类。</translation>
    </message>
    <message>
        <source>The box is the middle half of the rows, the mark their median, and the line 90%.</source>
        <translation>箱体是中间一半的行，标记是中位数，线段覆盖 90%。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Choose an answer, or step on to see it.</source>
        <translation>选一个答案，或前进一步查看。</translation>
    </message>
    <message>
        <source>Strong colour means near. Round, distinct clusters show as blocks on the diagonal.</source>
        <translation>颜色越浓表示越近。圆而分明的簇在对角线上呈方块。</translation>
    </message>
    <message>
        <source>Similarity, by cluster</source>
        <translation>按簇排列的相似度</translation>
    </message>
    <message>
        <source>{file} was changed by another window or program. Save yours under another name.</source>
        <translation>{file} 已被另一个窗口或程序修改。请用其他名称保存你的版本。</translation>
    </message>
    <message>
        <source>The report describes these columns, and no others:</source>
        <translation>报告只描述以下各列：</translation>
    </message>
    <message>
        <source>The report may describe any of these columns:</source>
        <translation>报告可能描述以下任何列：</translation>
    </message>
    <message>
        <source>{file} exists already: choose another name.</source>
        <translation>{file} 已存在：请换一个名字。</translation>
    </message>
    <message>
        <source>The answers are in {file}.</source>
        <translation>答案在 {file} 中。</translation>
    </message>
    <message>
        <source>A small eps parts the two dense groups, but leaves most of the sparse one as noise. A large one finds the sparse group, but fuses the dense two. The adjusted Rand flatters the first: it counts all the noise as one group.</source>
        <translation>较小的 eps 能分开两个稠密的组，却把稀疏组的大部分当作噪声。较大的 eps 能找到稀疏组，却把两个稠密组并在一起。调整兰德指数高估了前者：它把所有噪声算作一组。</translation>
    </message>
    <message>
        <source>Also the names of the rows: {names}</source>
        <translation>同时包含行名：{names}</translation>
    </message>
    <message>
        <source>Whoever gets the lesson can read this much of your data, and no more:</source>
        <translation>得到这节课的人只能读到你的以下数据：</translation>
    </message>
    <message>
        <source>Clusterstage did not close properly, and left unsaved work.</source>
        <translation>Clusterstage 未正常关闭，留下了未保存的工作。</translation>
    </message>
    <message>
        <source>Recover what a crash left</source>
        <translation>恢复崩溃后留下的工作</translation>
    </message>
    <message>
        <source>The rest of the recovered work is under File &gt; Unsaved work.</source>
        <translation>其余已恢复的工作在“文件 &gt; 未保存的工作”中。</translation>
    </message>
    <message>
        <source>No unsaved work</source>
        <translation>没有未保存的工作</translation>
    </message>
    <message>
        <source>The three methods</source>
        <translation>三种方法</translation>
    </message>
    <message>
        <source>Any methods…</source>
        <translation>任选方法…</translation>
    </message>
    <message>
        <source>It uses Qt under the LGPL, and FFmpeg for video. The guide&apos;s last page has their terms and sources.</source>
        <translation>它依 LGPL 使用 Qt，并用 FFmpeg 生成视频。指南的最后一页列有它们的条款和源码出处。</translation>
    </message>
    <message>
        <source>Take the logarithm of every ticked column that has a long tail to the right.</source>
        <translation>对每个已勾选且右侧长尾的列取对数。</translation>
    </message>
    <message>
        <source>Search the columns</source>
        <translation>搜索列</translation>
    </message>
    <message>
        <source>Tick these</source>
        <translation>勾选这些</translation>
    </message>
    <message>
        <source>Cluster the columns on show.</source>
        <translation>对当前显示的列聚类。</translation>
    </message>
    <message>
        <source>Untick these</source>
        <translation>取消这些</translation>
    </message>
    <message>
        <source>Leave out the columns on show.</source>
        <translation>排除当前显示的列。</translation>
    </message>
    <message>
        <source>Logarithms of the skewed</source>
        <translation>偏斜列取对数</translation>
    </message>
    <message>
        <source>{ticked:,} of {all:,} ticked, {logs:,} with a logarithm</source>
        <translation>已勾选 {all:,} 列中的 {ticked:,} 列，{logs:,} 列取对数</translation>
    </message>
    <message>
        <source>Search, or paste names with commas between</source>
        <translation>搜索，或粘贴以逗号分隔的名称</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Does {code} mean “missing” in {name}?</source>
        <translation>{name} 中的 {code} 表示“缺失”吗？</translation>
    </message>
    <message>
        <source>{rows} of {file} have their clusters.</source>
        <translation>{file} 的 {rows}已分配到簇。</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>有何变化</translation>
    </message>
    <message>
        <source>Sizes then and now</source>
        <translation>前后的大小</translation>
    </message>
    <message>
        <source>Rows then</source>
        <translation>原行数</translation>
    </message>
    <message>
        <source>Rows now</source>
        <translation>现行数</translation>
    </message>
    <message>
        <source>Share then</source>
        <translation>原占比</translation>
    </message>
    <message>
        <source>Share now</source>
        <translation>现占比</translation>
    </message>
    <message>
        <source>Save the rows…</source>
        <translation>保存这些行…</translation>
    </message>
    <message>
        <source>{seconds:g} s for each step</source>
        <translation>每步 {seconds:g} 秒</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>节奏</translation>
    </message>
    <message>
        <source>Automatic plays a long run faster.</source>
        <translation>“自动”会把较长的运行放得更快。</translation>
    </message>
    <message>
        <source>Keep the rows that meet every condition. Several “=” on one column are alternatives.</source>
        <translation>保留满足所有条件的行。同一列上的多个“=”满足其一即可。</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比较方式</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>添加条件</translation>
    </message>
    <message>
        <source>Cyrillic (Mac)</source>
        <translation>西里尔文（Mac）</translation>
    </message>
    <message>
        <source>Cyrillic (KOI8)</source>
        <translation>西里尔文（KOI8）</translation>
    </message>
    <message>
        <source>Prepare the table</source>
        <translation>准备表格</translation>
    </message>
    <message>
        <source>Scale each row</source>
        <translation>按行标准化</translation>
    </message>
    <message>
        <source>Reduce to principal components</source>
        <translation>降维为主成分</translation>
    </message>
    <message>
        <source>Swap rows and columns</source>
        <translation>行列互换</translation>
    </message>
    <message>
        <source>One row for each</source>
        <translation>按此列每个值汇总为一行</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>For series and profiles: rows are grouped by their shape, whatever their level.</source>
        <translation>用于序列和剖面：按形状分组，不论水平高低。</translation>
    </message>
    <message>
        <source>For very many columns: only the main directions of variation count.</source>
        <translation>用于很多列的情形：只保留主要的变化方向。</translation>
    </message>
    <message>
        <source>For a table whose columns are the things to cluster, such as samples.</source>
        <translation>用于以列为聚类对象的表格，例如样本。</translation>
    </message>
    <message>
        <source>For transactions: the count, sums, means and days since the last, by customer.</source>
        <translation>用于交易记录：按客户计算次数、总和、均值和距上次的天数。</translation>
    </message>
    <message>
        <source>What the file holds</source>
        <translation>文件包含的内容</translation>
    </message>
    <message>
        <source>Gallery of methods</source>
        <translation>方法一览</translation>
    </message>
    <message>
        <source>Defaults, and the true k. The figure is the adjusted Rand index. Click a run to open it.</source>
        <translation>默认设置，真实的 k。数字是调整兰德指数。点击即可打开该次运行。</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>重新播放</translation>
    </message>
    <message>
        <source>Type, or paste cells or a line such as A1(2, 10), A2(2, 5). Empty rows are left out.</source>
        <translation>直接输入，或粘贴单元格，或粘贴 A1(2, 10), A2(2, 5) 这样的一行。空行会被略去。</translation>
    </message>
    <message>
        <source>Give each row a name, and its distances to the rows above it.</source>
        <translation>给每行起名，并填入它到上面各行的距离。</translation>
    </message>
    <message>
        <source>Type an example</source>
        <translation>输入例子</translation>
    </message>
    <message>
        <source>The example</source>
        <translation>例子</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Take the example from the clipboard (Ctrl+V).</source>
        <translation>从剪贴板取得例子（Ctrl+V）。</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>A name, an x and a y for each point.</source>
        <translation>每个点的名称、x 和 y。</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>The distance between each pair. One half is enough.</source>
        <translation>每对点之间的距离。填一半即可。</translation>
    </message>
    <message>
        <source>Ctrl+Tab changes the kind.</source>
        <translation>Ctrl+Tab 切换类型。</translation>
    </message>
    <message>
        <source>{text} is not a number.</source>
        <translation>{text} 不是数字。</translation>
    </message>
    <message>
        <source>Two files are saved: the questions with blank tables, and the answer key.</source>
        <translation>将保存两个文件：带空白表格的题目，以及答案。</translation>
    </message>
    <message>
        <source>Export a worksheet</source>
        <translation>导出练习题</translation>
    </message>
    <message>
        <source>Variants have new points in place of yours.</source>
        <translation>各变体用新的点代替你的点。</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>内存不足，无法完成此操作。</translation>
    </message>
    <message>
        <source>PowerPoint slides</source>
        <translation>PowerPoint 幻灯片</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>答对了。</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>不太对。</translation>
    </message>
    <message>
        <source>The answer:</source>
        <translation>答案：</translation>
    </message>
    <message>
        <source>Keys: ← and → step, Space plays, and a number answers a question.</source>
        <translation>按键：← 和 → 单步，空格播放，数字键作答。</translation>
    </message>
    <message>
        <source>This page needs JavaScript, and a browser from 2023 or later.</source>
        <translation>本页需要 JavaScript，以及 2023 年或更新的浏览器。</translation>
    </message>
    <message>
        <source>Go from the scene to your own work, or back.</source>
        <translation>在场景和你自己的工作之间切换。</translation>
    </message>
    <message>
        <source>My work</source>
        <translation>我的工作</translation>
    </message>
    <message>
        <source>Show scene</source>
        <translation>显示场景</translation>
    </message>
    <message>
        <source>Drag a scene to move it.</source>
        <translation>拖动场景可调整顺序。</translation>
    </message>
    <message>
        <source>Add text</source>
        <translation>添加文字</translation>
    </message>
    <message>
        <source>Add a scene of words and formulas alone.</source>
        <translation>添加只有文字和公式的场景。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Take back the last change (Ctrl+Z).</source>
        <translation>撤销上一次更改（Ctrl+Z）。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save the lesson as one file, with its data (Ctrl+S).</source>
        <translation>把课程连同数据保存为一个文件（Ctrl+S）。</translation>
    </message>
    <message>
        <source>Web page, for students</source>
        <translation>网页，供学生使用</translation>
    </message>
    <message>
        <source>PowerPoint, a slide for each step</source>
        <translation>PowerPoint，每步一张幻灯片</translation>
    </message>
    <message>
        <source>Numbered PNG images</source>
        <translation>带编号的 PNG 图片</translation>
    </message>
    <message>
        <source>Presenter&apos;s view</source>
        <translation>演讲者视图</translation>
    </message>
    <message>
        <source>Speaker&apos;s notes</source>
        <translation>讲稿</translation>
    </message>
    <message>
        <source>Next click</source>
        <translation>下一次点击</translation>
    </message>
    <message>
        <source>This scene has no speaker&apos;s notes.</source>
        <translation>这个场景没有讲稿。</translation>
    </message>
    <message>
        <source>Next scene: {title}</source>
        <translation>下一场景：{title}</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Shown above the scene. {{sse}}, {{silhouette}} and the like become the run&apos;s figures.</source>
        <translation>显示在场景上方。{{sse}}、{{silhouette}} 等会换成本次运行的数值。</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>{line} is not LaTeX, so it shows as text.</source>
        <translation>{line} 不是 LaTeX，因此按文字显示。</translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>In LaTeX, one on each line.</source>
        <translation>用 LaTeX 书写，每行一个。</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>起始步</translation>
    </message>
    <message>
        <source>The scene begins at this step.</source>
        <translation>场景从这一步开始。</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>结束步</translation>
    </message>
    <message>
        <source>A clicker goes on to the next scene after this step.</source>
        <translation>这一步之后，翻页笔进入下一场景。</translation>
    </message>
    <message>
        <source>At step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>The step whose caption is below.</source>
        <translation>下方字幕所属的步骤。</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>字幕</translation>
    </message>
    <message>
        <source>Your own words, in place of the step&apos;s.</source>
        <translation>用你自己的话代替这一步的说明。</translation>
    </message>
    <message>
        <source>Asked before the scene and its note are shown.</source>
        <translation>在显示场景及其说明之前提问。</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>One on each line, from two to six.</source>
        <translation>每行一个，两到六个。</translation>
    </message>
    <message>
        <source>Right choice</source>
        <translation>正确选项</translation>
    </message>
    <message>
        <source>Counted from the top.</source>
        <translation>从上往下数。</translation>
    </message>
    <message>
        <source>For the presenter&apos;s view and PowerPoint.</source>
        <translation>用于演讲者视图和 PowerPoint。</translation>
    </message>
    <message>
        <source>Answer the question</source>
        <translation>回答问题</translation>
    </message>
    <message>
        <source>Next definition</source>
        <translation>下一个定义</translation>
    </message>
    <message>
        <source>&amp;Data</source>
        <translation>数据(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Unsaved work</source>
        <translation>未保存的工作(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Prepare the table…</source>
        <translation>准备表格(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Swap rows and columns</source>
        <translation>行列互换(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;One row for each</source>
        <translation>按列汇总为行(&amp;O)</translation>
    </message>
    <message>
        <source>Select the out&amp;liers</source>
        <translation>选中离群点(&amp;L)</translation>
    </message>
    <message>
        <source>The selected &amp;rows</source>
        <translation>选中的行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Bring back the rows</source>
        <translation>恢复排除的行(&amp;B)</translation>
    </message>
    <message>
        <source>The &amp;clusters</source>
        <translation>各个簇(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Name the clusters</source>
        <translation>为簇命名(&amp;N)</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>标签页</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>A shape for each cluster</source>
        <translation>每个簇用一种形状</translation>
    </message>
    <message>
        <source>F&amp;ind the clusters</source>
        <translation>寻找簇(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Gallery of methods…</source>
        <translation>方法一览(&amp;G)…</translation>
    </message>
    <message>
        <source>Between the lesson and &amp;my work</source>
        <translation>在课程与我的工作之间切换(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Close the lesson</source>
        <translation>关闭课程(&amp;C)</translation>
    </message>
    <message>
        <source>Save the &amp;lesson</source>
        <translation>保存课程(&amp;L)</translation>
    </message>
    <message>
        <source>Save the lesson as…</source>
        <translation>课程另存为…</translation>
    </message>
    <message>
        <source>E&amp;xport the lesson</source>
        <translation>导出课程(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Type an example…</source>
        <translation>输入例子(&amp;T)…</translation>
    </message>
    <message>
        <source>Export a &amp;worksheet…</source>
        <translation>导出练习题(&amp;W)…</translation>
    </message>
    <message>
        <source>√SSE of a cluster</source>
        <translation>簇的 √SSE</translation>
    </message>
    <message>
        <source>The eps whose clusters agree best with the data&apos;s dense groups.</source>
        <translation>所得簇与数据的稠密群体最一致的 eps。</translation>
    </message>
    <message>
        <source>Level (log)</source>
        <translation>水平（对数）</translation>
    </message>
    <message>
        <source>{rows}, from level {birth} to {death}; stability {value}</source>
        <translation>{rows}，从水平 {birth} 到 {death}；稳定度 {value}</translation>
    </message>
    <message>
        <source>Condensed tree</source>
        <translation>压缩树</translation>
    </message>
    <message>
        <source>level {level}</source>
        <translation>水平 {level}</translation>
    </message>
    <message>
        <source>Click a branch to select its rows.</source>
        <translation>点击分支可选中其行。</translation>
    </message>
    <message>
        <source>Reachability: valleys are clusters</source>
        <translation>可达距离：低谷即簇</translation>
    </message>
    <message>
        <source>Height (km)</source>
        <translation>高度（千米）</translation>
    </message>
    <message>
        <source>Or start from rows: A, D, G</source>
        <translation>或从这些行开始：A, D, G</translation>
    </message>
    <message>
        <source>Starting rows</source>
        <translation>起始行</translation>
    </message>
    <message>
        <source>The names or numbers of the rows to start from, with commas between.</source>
        <translation>作为起点的行的名称或行号，用逗号分隔。</translation>
    </message>
    <message>
        <source>Slide to the left, and watch it turn into k-means.</source>
        <translation>向左滑动，看它变成 k 均值。</translation>
    </message>
    <message>
        <source>blurred</source>
        <translation>模糊</translation>
    </message>
    <message>
        <source>A wide gap after the first k eigenvalues means that the graph has k clear parts.</source>
        <translation>前 k 个特征值之后的间隔很大，说明图有 k 个分明的部分。</translation>
    </message>
    <message>
        <source>One near 0 for each part of the graph that hangs together.</source>
        <translation>图中每个连成一体的部分对应一个接近 0 的特征值。</translation>
    </message>
    <message>
        <source>the gap after {k}</source>
        <translation>第 {k} 个之后的间隔</translation>
    </message>
    <message>
        <source>Among the eigenvectors</source>
        <translation>在特征向量中</translation>
    </message>
    <message>
        <source>Overrule the automatic preparation.</source>
        <translation>不采用自动预处理。</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>Points and centres go to the nearest crossing of a grid.</source>
        <translation>点和质心落到最近的网格交点上。</translation>
    </message>
    <message>
        <source>Type…</source>
        <translation>输入…</translation>
    </message>
    <message>
        <source>Type or paste a few named points, or their distances.</source>
        <translation>输入或粘贴几个带名称的点，或它们之间的距离。</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Click a point to see why it is where it is.</source>
        <translation>点击一个点，查看它为何在这个簇里。</translation>
    </message>
    <message>
        <source>The clustering method.</source>
        <translation>聚类方法。</translation>
    </message>
    <message>
        <source>Try many methods and settings, and show the best answer (Ctrl+F).</source>
        <translation>尝试多种方法和设置，并显示最好的答案（Ctrl+F）。</translation>
    </message>
    <message>
        <source>Stop and keep the best</source>
        <translation>停止并保留最佳</translation>
    </message>
    <message>
        <source>Find the clusters</source>
        <translation>寻找簇</translation>
    </message>
    <message>
        <source>Choose, weigh and transform columns, filter rows, or reshape the table.</source>
        <translation>选择、加权和变换列，筛选行，或改变表格的形状。</translation>
    </message>
    <message>
        <source>Prepare…</source>
        <translation>准备…</translation>
    </message>
    <message>
        <source>Answer: {answer}.</source>
        <translation>答案：{answer}。</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>已编辑</translation>
    </message>
    <message>
        <source>No row lies far from all the others.</source>
        <translation>没有哪一行远离其他所有行。</translation>
    </message>
    <message>
        <source>Your splits, merges and moves were for the earlier clusters. Undo brings them back.</source>
        <translation>你的拆分、合并和移动是针对先前的簇的。撤销可以恢复它们。</translation>
    </message>
    <message>
        <source>Move the selected rows, or leave them out.</source>
        <translation>移动选中的行，或将其排除。</translation>
    </message>
    <message>
        <source>Use all the rows again.</source>
        <translation>重新使用所有行。</translation>
    </message>
    <message>
        <source>{rows} selected</source>
        <translation>已选中 {rows}</translation>
    </message>
    <message>
        <source>Back out of this cluster</source>
        <translation>退出此簇</translation>
    </message>
    <message>
        <source>Bring back {rows}</source>
        <translation>恢复 {rows}</translation>
    </message>
    <message>
        <source>A definition</source>
        <translation>定义</translation>
    </message>
    <message>
        <source>Let clusters overlap</source>
        <translation>允许簇重叠</translation>
    </message>
    <message>
        <source>Raw beside known classes</source>
        <translation>原始数据与已知类别并排</translation>
    </message>
    <message>
        <source>{overlay} (needs coordinates)</source>
        <translation>{overlay}（需要坐标）</translation>
    </message>
    <message>
        <source>Left at 10, the search goes further for as long as more clusters fit better.</source>
        <translation>保持为 10 时，只要更多的簇拟合得更好，搜索就会继续。</translation>
    </message>
    <message>
        <source>How the rows flow from each k to the next.</source>
        <translation>行如何从每个 k 流向下一个。</translation>
    </message>
    <message>
        <source>Select the most central rows.</source>
        <translation>选中最居中的行。</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Split, merge, or open this cluster.</source>
        <translation>拆分、合并或打开此簇。</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>What sets it apart, and its typical rows.</source>
        <translation>它的特点和典型的行。</translation>
    </message>
    <message>
        <source>Use these names</source>
        <translation>采用这些名称</translation>
    </message>
    <message>
        <source>Give each unnamed cluster its suggested name.</source>
        <translation>为每个未命名的簇采用建议的名称。</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>报告…</translation>
    </message>
    <message>
        <source>Save a web page, a PDF or slides.</source>
        <translation>保存为网页、PDF 或幻灯片。</translation>
    </message>
    <message>
        <source>Medians</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>With the quartiles.</source>
        <translation>附四分位数。</translation>
    </message>
    <message>
        <source>The clusterings, and the flow between them</source>
        <translation>各个聚类结果及其间的流向</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>The rows of A&apos;s clusters, by their cluster in B.</source>
        <translation>A 各簇的行按其在 B 中的簇计数。</translation>
    </message>
    <message>
        <source>On show</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Run {n}</source>
        <translation>第 {n} 次运行</translation>
    </message>
    <message>
        <source>A and B differ on {count:,} of {rows} ({share}). Adjusted Rand index {index} (1 is the same, 0 is chance).</source>
        <translation>A 与 B 在 {rows}中有 {count:,} 行不同（{share}）。调整兰德指数 {index}（1 为相同，0 为随机）。</translation>
    </message>
    <message>
        <source>Result {letter}</source>
        <translation>结果 {letter}</translation>
    </message>
    <message>
        <source>Add a result…</source>
        <translation>添加结果…</translation>
    </message>
    <message>
        <source>PCA</source>
        <translation>主成分</translation>
    </message>
    <message>
        <source>The two directions of most variation. An arrow points to where its column is high.</source>
        <translation>变化最大的两个方向。箭头指向该列取值高的一侧。</translation>
    </message>
    <message>
        <source>Embedding</source>
        <translation>嵌入</translation>
    </message>
    <message>
        <source>t-SNE keeps neighbours together. The sizes of the groups, and the distances between them, mean nothing.</source>
        <translation>t-SNE 让近邻保持在一起。各群的大小和群之间的距离没有意义。</translation>
    </message>
    <message>
        <source>Scatter matrix</source>
        <translation>散点图矩阵</translation>
    </message>
    <message>
        <source>The columns that part the clusters best, two at a time.</source>
        <translation>最能区分各簇的列，两两成图。</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热图</translation>
    </message>
    <message>
        <source>The columns that part the clusters best. Orange is above a column&apos;s mean, and blue below.</source>
        <translation>最能区分各簇的列。橙色高于该列均值，蓝色低于该列均值。</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>折线</translation>
    </message>
    <message>
        <source>A line for each row, across the columns. The thick one is the cluster&apos;s median.</source>
        <translation>每行一条线，横跨各列。粗线是该簇的中位数。</translation>
    </message>
    <message>
        <source>Stopped. Choose another view, or come back to this one.</source>
        <translation>已停止。请选择其他视图，或稍后再回到此视图。</translation>
    </message>
    <message>
        <source>Colour by {name}</source>
        <translation>按 {name} 着色</translation>
    </message>
    <message>
        <source>This view needs at least five rows and two columns.</source>
        <translation>此视图至少需要五行、两列。</translation>
    </message>
    <message>
        <source>The clusters on show</source>
        <translation>当前显示的簇</translation>
    </message>
    <message>
        <source>Number of groups</source>
        <translation>群的个数</translation>
    </message>
    <message>
        <source>If you know how many groups you want, the search chooses the rest.</source>
        <translation>如果你知道要分几个群，其余的由搜索来选择。</translation>
    </message>
    <message>
        <source>Describe them</source>
        <translation>描述它们</translation>
    </message>
    <message>
        <source>See what sets each apart, and name them.</source>
        <translation>查看各簇的特点，并为其命名。</translation>
    </message>
    <message>
        <source>The best of each method</source>
        <translation>各方法的最佳结果</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>目前最佳</translation>
    </message>
    <message>
        <source>Preparation</source>
        <translation>预处理</translation>
    </message>
    <message>
        <source>Like the best</source>
        <translation>与最佳的相似度</translation>
    </message>
    <message>
        <source>Chance it is right</source>
        <translation>正确的可能性</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>群数</translation>
    </message>
    <message>
        <source>Press “Find the clusters”. It tries many methods, and says which fits and why.</source>
        <translation>请按“寻找簇”。它会尝试多种方法，并说明哪种合适及其原因。</translation>
    </message>
    <message>
        <source>Segmentation</source>
        <translation>细分</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Still looking.</source>
        <translation>仍在寻找。</translation>
    </message>
    <message>
        <source>Stopped early, so this is the best so far.</source>
        <translation>已提前停止，这是目前最好的答案。</translation>
    </message>
    <message>
        <source>Looking for clusters…</source>
        <translation>正在寻找簇…</translation>
    </message>
    <message>
        <source>The best answer so far will appear here.</source>
        <translation>目前最好的答案会显示在这里。</translation>
    </message>
    <message>
        <source>Which clusters are in this table?</source>
        <translation>这张表里有哪些簇？</translation>
    </message>
    <message>
        <source>On show is another run ({settings}).</source>
        <translation>当前显示的是另一次运行（{settings}）。</translation>
    </message>
    <message>
        <source>Too low for a logarithm, and counted as the lowest that was clustered: {cells}.</source>
        <translation>太小而无法取对数，按已聚类数据中的最小值计：{cells}。</translation>
    </message>
    <message>
        <source>{rows} went from {then} to {now}.</source>
        <translation>{rows}从{then}转到了{now}。</translation>
    </message>
    <message>
        <source>low on “{name}”</source>
        <translation>“{name}”偏低</translation>
    </message>
    <message>
        <source>mid on “{name}”</source>
        <translation>“{name}”居中</translation>
    </message>
    <message>
        <source>high on “{name}”</source>
        <translation>“{name}”偏高</translation>
    </message>
    <message>
        <source>min. points {count:,}</source>
        <translation>最少 {count:,} 个点</translation>
    </message>
    <message>
        <source>It quotes the values of three typical rows of each cluster.</source>
        <translation>报告会引用每个簇中三个典型行的值。</translation>
    </message>
    <message>
        <source>Next, choose a web page, a PDF or slides.</source>
        <translation>下一步选择网页、PDF 或幻灯片。</translation>
    </message>
    <message>
        <source>Export the ranked columns</source>
        <translation>导出列的排名</translation>
    </message>
    <message>
        <source>The points that you drew or typed, with their names.</source>
        <translation>你绘制或输入的点及其名称。</translation>
    </message>
    <message>
        <source>Your speaker&apos;s notes.</source>
        <translation>你的演讲者备注。</translation>
    </message>
    <message>
        <source>Row filters</source>
        <translation>行筛选</translation>
    </message>
    <message>
        <source>Save the lesson (Ctrl+Shift+L).</source>
        <translation>保存课程（Ctrl+Shift+L）。</translation>
    </message>
    <message>
        <source>The window shows other work. To put it in this scene: Edit…, then Use this view.</source>
        <translation>窗口显示的是其他工作。要把它放入此场景：先点“编辑…”，再点“使用当前视图”。</translation>
    </message>
    <message>
        <source>Next click: the note goes on.</source>
        <translation>下一次点击：继续显示说明。</translation>
    </message>
    <message>
        <source>It is asked once it has words and two choices.</source>
        <translation>有了问题文字和两个选项后才会提问。</translation>
    </message>
    <message>
        <source>Export the ran&amp;ked columns…</source>
        <translation>导出列的排名(&amp;K)…</translation>
    </message>
    <message>
        <source>eps is in kilometres.</source>
        <translation>eps 的单位是千米。</translation>
    </message>
    <message>
        <source>Use the rest</source>
        <translation>用其余的值</translation>
    </message>
    <message>
        <source>Without the categories</source>
        <translation>不用类别列</translation>
    </message>
    <message>
        <source>This view needs columns of measurements, and a matrix has only distances.</source>
        <translation>此视图需要测量值的列，而矩阵只有距离。</translation>
    </message>
    <message>
        <source>How to read them</source>
        <translation>如何解读</translation>
    </message>
    <message>
        <source>A line on each score.</source>
        <translation>每项得分一行说明。</translation>
    </message>
    <message>
        <source>Rows by cluster and known class. A good match has one large count in each row.</source>
        <translation>按簇和已知类别统计的行数。匹配良好时每行只有一个大数。</translation>
    </message>
    <message>
        <source>Each column&apos;s share of variance between the clusters, and its means.</source>
        <translation>每列的簇间方差占比及其均值。</translation>
    </message>
    <message>
        <source>Select the rows that a second cluster holds {share} of, or more.</source>
        <translation>选中被第二个簇占有至少 {share} 的行。</translation>
    </message>
    <message>
        <source>also in</source>
        <translation>也属于</translation>
    </message>
    <message>
        <source>In two clusters: {rows}</source>
        <translation>属于两个簇：{rows}</translation>
    </message>
    <message>
        <source>doubt</source>
        <translation>存疑度</translation>
    </message>
    <message>
        <source>the first {columns}</source>
        <translation>前 {columns}</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>What this verdict rests on.</source>
        <translation>此结论的依据。</translation>
    </message>
    <message>
        <source>Merge with</source>
        <translation>合并到</translation>
    </message>
    <message>
        <source>Split into {count}</source>
        <translation>拆分为 {count} 部分</translation>
    </message>
    <message>
        <source>Open as a table of its own</source>
        <translation>作为单独的表格打开</translation>
    </message>
    <message>
        <source>Leave its rows out</source>
        <translation>排除它的行</translation>
    </message>
    <message>
        <source>Move the selected rows to</source>
        <translation>把选中的行移到</translation>
    </message>
    <message>
        <source>Leave out the selected rows</source>
        <translation>排除选中的行</translation>
    </message>
    <message>
        <source>Keep only the selected rows</source>
        <translation>只保留选中的行</translation>
    </message>
    <message>
        <source>Back to the rows of the file</source>
        <translation>回到文件原来的行</translation>
    </message>
    <message>
        <source>No clusters yet</source>
        <translation>还没有簇</translation>
    </message>
    <message>
        <source>No rows are selected</source>
        <translation>没有选中任何行</translation>
    </message>
    <message>
        <source>Only for a file or pasted cells</source>
        <translation>仅适用于文件或粘贴的单元格</translation>
    </message>
    <message>
        <source>A new cluster</source>
        <translation>新的簇</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>寻找</translation>
    </message>
    <message>
        <source>What clustering is</source>
        <translation>什么是聚类</translation>
    </message>
    <message>
        <source>Data without labels</source>
        <translation>没有标签的数据</translation>
    </message>
    <message>
        <source>{points} points, and nothing but their coordinates. You see two groups at once. Clustering is the task of finding such groups unaided: kinds of customer, of cell, of document.</source>
        <translation>{points} 个点，除了坐标什么都没有。你一眼就能看出两组。聚类就是在没有帮助的情况下找出这样的组：顾客、细胞或文档的类型。</translation>
    </message>
    <message>
        <source>On the right, each point has the class that it was drawn from. Given such labels, we could train a classifier to predict them. Clustering sees only the left.</source>
        <translation>右图中每个点都标有它所来自的类别。有了这样的标签，就可以训练分类器来预测它们。聚类只能看到左图。</translation>
    </message>
    <message>
        <source>From the coordinates alone, k-means finds the two classes almost exactly. Its numbers 1 and 2 are arbitrary: a cluster has no name until you give it one.</source>
        <translation>仅凭坐标，k 均值几乎完全找出了这两个类别。编号 1 和 2 是任意的：在你命名之前，簇没有名字。</translation>
    </message>
    <message>
        <source>k-means is told to make two clusters. What else is it told?</source>
        <translation>k 均值被告知要分成两个簇。它还知道什么？</translation>
    </message>
    <message>
        <source>Each point&apos;s class</source>
        <translation>每个点的类别</translation>
    </message>
    <message>
        <source>A few labelled points</source>
        <translation>少数带标签的点</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>没有别的</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>划分式</translation>
    </message>
    <message>
        <source>A flat clustering is one division of the points, with no cluster inside another. Here k-means makes {clusters} clusters.</source>
        <translation>划分式聚类是对各点的一次划分，簇里不再套簇。这里 k 均值分出了 {clusters} 个簇。</translation>
    </message>
    <message>
        <source>Nested</source>
        <translation>嵌套式</translation>
    </message>
    <message>
        <source>A hierarchy gives clusters within clusters. Cut low, it has {clusters}. Cut higher, it has {clusters:2}, and three of the first lie inside one of them.</source>
        <translation>层次聚类给出簇中之簇。切得低，有 {clusters} 个簇。切得高，有 {clusters:2} 个，前者中有三个位于其中一个之内。</translation>
    </message>
    <message>
        <source>k-means is complete: every point gets a cluster. DBSCAN is partial: it leaves {noise:2} scattered points out, as noise, and draws them as crosses.</source>
        <translation>k 均值是完全聚类：每个点都有簇。DBSCAN 是部分聚类：它把 {noise:2} 个零散的点留作噪声，画成叉号。</translation>
    </message>
    <message>
        <source>Must a clustering give every point a cluster?</source>
        <translation>聚类必须给每个点一个簇吗？</translation>
    </message>
    <message>
        <source>Exclusive</source>
        <translation>互斥</translation>
    </message>
    <message>
        <source>These two groups run into each other. In an exclusive clustering, a point is still in just one cluster, however near the border it lies.</source>
        <translation>这两组彼此交融。在互斥聚类中，一个点无论离边界多近，仍然只属于一个簇。</translation>
    </message>
    <message>
        <source>In an overlapping clustering, a point can be in several clusters at once. The rings are the points that count as members of both.</source>
        <translation>在重叠聚类中，一个点可以同时属于多个簇。圆圈是同时算作两簇成员的点。</translation>
    </message>
    <message>
        <source>Fuzzy</source>
        <translation>模糊</translation>
    </message>
    <message>
        <source>In a fuzzy clustering, each point has a share in every cluster, and its shares add up to 1. The colours mix as the shares do.</source>
        <translation>在模糊聚类中，每个点在每个簇里都有一份隶属度，总和为 1。颜色按隶属度混合。</translation>
    </message>
    <message>
        <source>Pick three points as centres. Then repeat two moves: give each point its nearest centre, and move each centre to the mean of its points.</source>
        <translation>选三个点作为质心。然后重复两步：把每个点分给最近的质心，再把每个质心移到其各点的均值。</translation>
    </message>
    <message>
        <source>Before each assignment the class is asked about one point. Click another point to ask about that one.</source>
        <translation>每次分配前会就一个点向全班提问。点击另一个点，就改问那个点。</translation>
    </message>
    <message>
        <source>What the moves lower</source>
        <translation>这两步在降低什么</translation>
    </message>
    <message>
        <source>The SSE is the scatter within the clusters. What it loses, the scatter between them gains, because their sum is fixed.</source>
        <translation>误差平方和就是簇内离差。它减少多少，簇间离差就增加多少，因为两者之和是固定的。</translation>
    </message>
    <message>
        <source>The same two moves on {points} points. Neither can raise the SSE, and there are only so many partitions, so k-means must come to rest.</source>
        <translation>在 {points} 个点上做同样的两步。两步都不会使误差平方和增大，而划分的种数有限，所以 k 均值必然停下。</translation>
    </message>
    <message>
        <source>As k-means runs, can the SSE ever rise?</source>
        <translation>k 均值运行时，误差平方和会上升吗？</translation>
    </message>
    <message>
        <source>A random start</source>
        <translation>随机初始化</translation>
    </message>
    <message>
        <source>Two centres end up sharing one group, while another has to cover two. No move helps, so k-means stops at a local optimum, with an SSE of {sse}.</source>
        <translation>两个质心最终挤在同一组，另一个质心却要覆盖两组。任何一步都无济于事，于是 k 均值停在局部最优，误差平方和为 {sse}。</translation>
    </message>
    <message>
        <source>Press Home and then Space to watch the whole run.</source>
        <translation>按 Home 再按空格，可观看整个过程。</translation>
    </message>
    <message>
        <source>From these centres, will k-means find the four groups?</source>
        <translation>从这些质心出发，k 均值能找到这四组吗？</translation>
    </message>
    <message>
        <source>Only the seed differs. Three starts find the four groups, and one does not. All four have converged, so only the SSE tells them apart.</source>
        <translation>只有随机种子不同。三次找到了四组，一次没有。四次都已收敛，只有误差平方和能把它们区分开。</translation>
    </message>
    <message>
        <source>Each new centre is drawn with a chance that grows with its squared distance from the nearest centre so far. Here that puts one in every group.</source>
        <translation>每个新质心被抽中的概率，随它到已有最近质心的距离平方而增大。这里每一组都得到了一个质心。</translation>
    </message>
    <message>
        <source>Which points should be likeliest as the next centre?</source>
        <translation>哪些点最应该成为下一个质心？</translation>
    </message>
    <message>
        <source>Those near the first</source>
        <translation>离第一个近的</translation>
    </message>
    <message>
        <source>Those far from it</source>
        <translation>离它远的</translation>
    </message>
    <message>
        <source>All alike</source>
        <translation>都一样</translation>
    </message>
    <message>
        <source>The plainest cure is to start several times and keep the lowest SSE. Ten starts bring it from {sse} down to {sse:2}.</source>
        <translation>最简单的办法是多开始几次，保留误差平方和最小的。十次初始化把它从 {sse} 降到 {sse:2}。</translation>
    </message>
    <message>
        <source>Breathing k-means repairs a finished run. It adds centres where the error is largest, removes the least useful, and keeps what lowers the SSE. From the bad start, it reaches {sse}.</source>
        <translation>呼吸式 k 均值修补已结束的运行。它在误差最大处添加质心，去掉用处最小的，并保留能降低误差平方和的结果。从糟糕的起点出发，它达到 {sse}。</translation>
    </message>
    <message>
        <source>These points come from four blobs, three of them close together. Asked for two clusters, k-means obliges. It cannot tell you that k is wrong.</source>
        <translation>这些点来自四个团，其中三个挨得很近。要求分成两簇，k 均值就照办。它不会告诉你 k 选错了。</translation>
    </message>
    <message>
        <source>Can the SSE choose?</source>
        <translation>误差平方和能选出 k 吗？</translation>
    </message>
    <message>
        <source>The SSE falls from {sse} to {sse:2}, and on to {sse:3} even though blobs are cut in two. With a cluster for each point, it would be 0.</source>
        <translation>误差平方和从 {sse} 降到 {sse:2}，即使团被切成两半，仍继续降到 {sse:3}。若每个点自成一簇，它就是 0。</translation>
    </message>
    <message>
        <source>Which k will have the lowest SSE?</source>
        <translation>哪个 k 的误差平方和最小？</translation>
    </message>
    <message>
        <source>k = 2</source>
        <translation>k = 2</translation>
    </message>
    <message>
        <source>k = 4</source>
        <translation>k = 4</translation>
    </message>
    <message>
        <source>k = 6</source>
        <translation>k = 6</translation>
    </message>
    <message>
        <source>The elbow</source>
        <translation>肘部</translation>
    </message>
    <message>
        <source>Look for the bend instead. The SSE falls steeply up to k = 4, and slowly after it.</source>
        <translation>应当寻找拐点。误差平方和在 k = 4 之前急剧下降，之后下降缓慢。</translation>
    </message>
    <message>
        <source>It is near 1 when a point is well placed, near 0 on a border, and negative when another cluster is nearer on average.</source>
        <translation>点归属得当时它接近 1，位于边界时接近 0，另一个簇平均更近时为负。</translation>
    </message>
    <message>
        <source>Click another point to work out its silhouette.</source>
        <translation>点击另一个点，计算它的轮廓系数。</translation>
    </message>
    <message>
        <source>The silhouette plot</source>
        <translation>轮廓图</translation>
    </message>
    <message>
        <source>Each cluster is a blade, made of its points&apos; silhouettes in order. At k = 4 their mean is {silhouette}.</source>
        <translation>每个簇是一片叶片，由其各点的轮廓系数依次排成。k = 4 时均值为 {silhouette}。</translation>
    </message>
    <message>
        <source>Can the silhouette choose?</source>
        <translation>轮廓系数能选出 k 吗？</translation>
    </message>
    <message>
        <source>Two clusters score {silhouette}, and four only {silhouette:2}. The silhouette rewards the widest gap, even where one side of it has groups of its own.</source>
        <translation>两个簇得 {silhouette}，四个簇只有 {silhouette:2}。轮廓系数偏爱最宽的间隔，哪怕间隔的一侧还有自己的分组。</translation>
    </message>
    <message>
        <source>Which k will have the higher mean silhouette?</source>
        <translation>哪个 k 的平均轮廓系数更高？</translation>
    </message>
    <message>
        <source>At k = 2 one blade is three times as thick as the other. At k = 4 they are even. At k = 5 a blob is cut, and its parts make two thin, short blades.</source>
        <translation>k = 2 时一片叶片是另一片的三倍厚。k = 4 时各片均匀。k = 5 时一个团被切开，成为两片又薄又短的叶片。</translation>
    </message>
    <message>
        <source>Calinski-Harabasz weighs the scatter between clusters against the scatter within them. It peaks at k = 4, while the silhouette peaks at 2. When measures disagree, look at the data.</source>
        <translation>Calinski-Harabasz 指数比较簇间离差与簇内离差。它在 k = 4 处最高，而轮廓系数在 2 处最高。指标不一致时，请看数据。</translation>
    </message>
    <message>
        <source>As the numbers are written</source>
        <translation>按原始数值</translation>
    </message>
    <message>
        <source>Which column will decide the clusters?</source>
        <translation>哪一列将决定分簇？</translation>
    </message>
    <message>
        <source>Flipper length</source>
        <translation>鳍长</translation>
    </message>
    <message>
        <source>Body mass</source>
        <translation>体重</translation>
    </message>
    <message>
        <source>All four alike</source>
        <translation>四列一样</translation>
    </message>
    <message>
        <source>Standardised</source>
        <translation>标准化之后</translation>
    </message>
    <message>
        <source>With each column at mean 0 and standard deviation 1, all four count. The adjusted Rand index, which measures agreement with the species, is {adjusted_rand}.</source>
        <translation>每列均值为 0、标准差为 1 后，四列都起作用。衡量与物种一致程度的调整兰德指数为 {adjusted_rand}。</translation>
    </message>
    <message>
        <source>Now each column has the same spread. Will the clusters fit the species better?</source>
        <translation>现在各列的离散程度相同。各簇会更符合物种吗？</translation>
    </message>
    <message>
        <source>Straight lines would do here, but the SSE prefers round clusters. Cutting across the strips gives a lower SSE than following them.</source>
        <translation>这里直线本来够用，但误差平方和偏爱圆形的簇。横切这些条带比顺着它们分，误差平方和更小。</translation>
    </message>
    <message>
        <source>Straight lines can part these strips. Will k-means find them?</source>
        <translation>直线可以分开这些条带。k 均值能找到它们吗？</translation>
    </message>
    <message>
        <source>Eight points start as eight clusters. Each step merges the two that are nearest, here by their nearest points.</source>
        <translation>八个点起初是八个簇。每一步合并最近的两个簇，这里按它们最近的点来算。</translation>
    </message>
    <message>
        <source>Single linkage</source>
        <translation>单链接</translation>
    </message>
    <message>
        <source>A linkage says how far apart two clusters are. Single linkage takes their nearest pair.</source>
        <translation>链接方式规定两簇相距多远。单链接取它们最近的一对点。</translation>
    </message>
    <message>
        <source>Complete linkage</source>
        <translation>全链接</translation>
    </message>
    <message>
        <source>Complete linkage takes their farthest pair, and so keeps clusters compact.</source>
        <translation>全链接取它们最远的一对点，因而使簇保持紧凑。</translation>
    </message>
    <message>
        <source>Average linkage</source>
        <translation>均链接</translation>
    </message>
    <message>
        <source>Average linkage takes the mean of all their pairs.</source>
        <translation>均链接取它们所有点对的平均。</translation>
    </message>
    <message>
        <source>Ward&apos;s linkage</source>
        <translation>Ward 链接</translation>
    </message>
    <message>
        <source>Ward&apos;s linkage merges the two clusters whose union adds the least to the SSE.</source>
        <translation>Ward 链接合并使误差平方和增加最少的两个簇。</translation>
    </message>
    <message>
        <source>Ward, complete and average linkage find the four blobs. Single linkage chains three of them together, and splits off lone points.</source>
        <translation>Ward、全链接和均链接都找到了四个团。单链接把其中三个连成一片，还分出了孤立的点。</translation>
    </message>
    <message>
        <source>Which linkage will fail on these four blobs?</source>
        <translation>哪种链接方式会在这四个团上失败？</translation>
    </message>
    <message>
        <source>A core point has at least 4 points within eps, itself included. A cluster spreads from core to core. A point that it reaches but that is not core is a border point. The rest is noise.</source>
        <translation>核心点的 eps 邻域内至少有 4 个点（含自身）。簇从核心点扩展到核心点。被扩展到但不是核心点的，是边界点。其余是噪声。</translation>
    </message>
    <message>
        <source>A border point</source>
        <translation>边界点</translation>
    </message>
    <message>
        <source>E has too few points within eps to be core, but D is among them, and D is core.</source>
        <translation>E 的 eps 邻域内点太少，不是核心点；但其中有 D，而 D 是核心点。</translation>
    </message>
    <message>
        <source>Click other points to test them. F is noise.</source>
        <translation>点击其他点来检验。F 是噪声。</translation>
    </message>
    <message>
        <source>Reachability has a direction: every point of the chain but the last must be core.</source>
        <translation>密度可达有方向：链上除最后一个点外，都必须是核心点。</translation>
    </message>
    <message>
        <source>A and H are both border points, so neither reaches the other. But one core point reaches both. A cluster is a largest set of points that are connected in this way.</source>
        <translation>A 和 H 都是边界点，彼此都不密度可达。但两者都由同一个核心点密度可达。簇就是这样密度相连的点的最大集合。</translation>
    </message>
    <message>
        <source>A cluster grows for as long as the points stay dense, so it follows a ring all the way round. Nobody told DBSCAN that there are {clusters}.</source>
        <translation>只要点足够密，簇就继续生长，所以它能沿着环绕行一整圈。没有人告诉 DBSCAN 这里有 {clusters} 个簇。</translation>
    </message>
    <message>
        <source>Press Space to play the rest.</source>
        <translation>按空格播放其余部分。</translation>
    </message>
    <message>
        <source>With too small an eps, the rings shatter into {clusters} clusters, and {noise} points are noise. With too large an eps, they fuse into one.</source>
        <translation>eps 太小时，环碎成 {clusters} 个簇，{noise} 个点成为噪声。eps 太大时，它们融为一个。</translation>
    </message>
    <message>
        <source>What will the largest eps give?</source>
        <translation>最大的 eps 会得到什么？</translation>
    </message>
    <message>
        <source>Mostly noise</source>
        <translation>大多是噪声</translation>
    </message>
    <message>
        <source>Two clusters</source>
        <translation>两个簇</translation>
    </message>
    <message>
        <source>One cluster</source>
        <translation>一个簇</translation>
    </message>
    <message>
        <source>The curve shows the eps at which each point becomes core, in order. The dashed line is the eps in use. Above the curve&apos;s bend, nearly every point is core, and the moons hold together.</source>
        <translation>曲线依次给出每个点成为核心点所需的 eps。虚线是所用的 eps。在曲线拐点之上，几乎每个点都是核心点，月牙保持完整。</translation>
    </message>
    <message>
        <source>Drag the dashed line down to shatter the moons, and up to fuse them.</source>
        <translation>向下拖动虚线使月牙碎开，向上拖动使它们融合。</translation>
    </message>
    <message>
        <source>k-medoids and outliers</source>
        <translation>k 中心点与离群点</translation>
    </message>
    <message>
        <source>An outlier and the mean</source>
        <translation>离群点与均值</translation>
    </message>
    <message>
        <source>The SSE squares each distance, so one far point weighs as much as many near ones. Here k-means spends a whole cluster on I, and merges the two groups.</source>
        <translation>误差平方和把每个距离平方，所以一个远处的点抵得上许多近处的点。这里 k 均值把整整一个簇用在了 I 上，却合并了两组。</translation>
    </message>
    <message>
        <source>Find the two groups</source>
        <translation>找到这两组</translation>
    </message>
    <message>
        <source>Give I a cluster of its own</source>
        <translation>让 I 自成一簇</translation>
    </message>
    <message>
        <source>A medoid is one of the points</source>
        <translation>中心点是数据中的一个点</translation>
    </message>
    <message>
        <source>k-medoids lowers the sum of the distances, unsquared, to a medoid: the member to which the others are nearest in sum. It first picks medoids, and then swaps them while that helps.</source>
        <translation>k 中心点降低的是到中心点的距离之和，不取平方。中心点是其余成员到它的距离之和最小的成员。它先选出中心点，再在有益时交换。</translation>
    </message>
    <message>
        <source>k-medoids keeps the two groups. I joins the nearer one, whose medoid stays inside the group.</source>
        <translation>k 中心点保住了这两组。I 加入较近的一组，而该组的中心点仍在组内。</translation>
    </message>
    <message>
        <source>Farther still</source>
        <translation>再远一些</translation>
    </message>
    <message>
        <source>With the outlier this far out, its distance alone outweighs the rest, and k-medoids also gives it a cluster. It resists outliers, but it is not immune to them.</source>
        <translation>离群点这么远时，单是它的距离就超过了其余的，k 中心点也让它自成一簇。它能抵抗离群点，但并非不受影响。</translation>
    </message>
    <message>
        <source>The outlier is now much farther out. Will k-medoids still keep the two groups?</source>
        <translation>离群点现在远得多。k 中心点还能保住这两组吗？</translation>
    </message>
    <message>
        <source>Distances and mixed data</source>
        <translation>距离与混合数据</translation>
    </message>
    <message>
        <source>Three distances</source>
        <translation>三种距离</translation>
    </message>
    <message>
        <source>A clustering is only as good as its distance. Euclidean distance is the straight line. Manhattan distance adds up the differences. Cosine distance compares directions, and ignores size.</source>
        <translation>聚类的好坏取决于它的距离。欧氏距离是直线距离。曼哈顿距离把各差值相加。余弦距离比较方向，不管大小。</translation>
    </message>
    <message>
        <source>As the crow flies</source>
        <translation>走直线</translation>
    </message>
    <message>
        <source>B is nearer: √(3² + 3²) is less than 5.</source>
        <translation>B 更近：√(3² + 3²) 小于 5。</translation>
    </message>
    <message>
        <source>By Euclidean distance, which is nearer to A?</source>
        <translation>按欧氏距离，哪个离 A 更近？</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>C</source>
        <translation>C</translation>
    </message>
    <message>
        <source>Along the streets</source>
        <translation>沿街道走</translation>
    </message>
    <message>
        <source>Now C is nearer: 3 + 3 is more than 5. The points are the same, and only the distance has changed.</source>
        <translation>现在 C 更近：3 + 3 大于 5。点没有变，变的只是距离。</translation>
    </message>
    <message>
        <source>By Manhattan distance, which is nearer to A?</source>
        <translation>按曼哈顿距离，哪个离 A 更近？</translation>
    </message>
    <message>
        <source>Size or direction</source>
        <translation>大小还是方向</translation>
    </message>
    <message>
        <source>On the left, Euclidean distance groups the points near (0, 0) together. On the right, cosine distance groups those that lie in one direction from (0, 0), however far out.</source>
        <translation>左图中，欧氏距离把 (0, 0) 附近的点归为一组。右图中，余弦距离把从 (0, 0) 看去方向相同的点归为一组，不论远近。</translation>
    </message>
    <message>
        <source>Gower&apos;s distance</source>
        <translation>Gower 距离</translation>
    </message>
    <message>
        <source>A table may mix numbers and categories. Gower&apos;s distance gives each column a difference from 0 to 1, and takes their mean. A number&apos;s difference is divided by its column&apos;s range. A category&apos;s is 0 if it is the same, and 1 if not.</source>
        <translation>表格里可能既有数值又有类别。Gower 距离给每一列一个 0 到 1 之间的差异，再取平均。数值的差异除以该列的极差。类别相同时差异为 0，不同时为 1。</translation>
    </message>
    <message>
        <source>Penguins, with their sex</source>
        <translation>加上性别的企鹅</translation>
    </message>
    <message>
        <source>Two birds of unlike sex differ by the whole range of a column, which measurements seldom do. So each cluster holds one sex, the females above and the males below. A category can outweigh the numbers.</source>
        <translation>性别不同的两只企鹅相差整整一列的范围，而测量值很少如此。所以每个簇只含一种性别，雌性在上，雄性在下。一个类别可以压过所有数值。</translation>
    </message>
    <message>
        <source>Four measurements and the sex, by Gower&apos;s distance. Will four clusters mix the sexes?</source>
        <translation>四项测量加上性别，使用 Gower 距离。四个簇会混有两种性别吗？</translation>
    </message>
    <message>
        <source>Mixtures and EM</source>
        <translation>混合模型与 EM</translation>
    </message>
    <message>
        <source>A model of the data</source>
        <translation>数据的模型</translation>
    </message>
    <message>
        <source>A mixture supposes that each point was drawn from one of k Gaussians. Each has a weight, a mean and a covariance. EM fits them by repeating two steps. The E step works out how much each component is responsible for each point. The M step refits each component to its shares.</source>
        <translation>混合模型假设每个点来自 k 个高斯分布之一。每个分布有权重、均值和协方差。EM 通过重复两步来拟合它们。E 步计算每个成分对每个点负多大责任。M 步按这些份额重新拟合每个成分。</translation>
    </message>
    <message>
        <source>A point&apos;s responsibilities add up to 1. Each goes by the component&apos;s weight times its density at the point.</source>
        <translation>一个点的责任度之和为 1。每一份都正比于成分的权重乘以它在该点的密度。</translation>
    </message>
    <message>
        <source>Click other points, near a mean and between the two.</source>
        <translation>点击其他点试试：均值附近的，以及两者之间的。</translation>
    </message>
    <message>
        <source>EM at work</source>
        <translation>EM 的运行过程</translation>
    </message>
    <message>
        <source>The ellipses stretch and turn to fit their shares. No round of EM can lower the likelihood, so it climbs to a peak, though not always to the highest.</source>
        <translation>椭圆伸缩、旋转，以拟合各自的份额。EM 的任何一轮都不会降低似然，所以它会爬到一个峰，但未必是最高峰。</translation>
    </message>
    <message>
        <source>This scene stops after six rounds. The next one shows the end.</source>
        <translation>这个场景在六轮后停止。下一场景显示最终结果。</translation>
    </message>
    <message>
        <source>As EM runs, can the likelihood ever fall?</source>
        <translation>EM 运行时，似然会下降吗？</translation>
    </message>
    <message>
        <source>Beside k-means</source>
        <translation>与 k 均值并排</translation>
    </message>
    <message>
        <source>Each component has a shape of its own, so the mixture follows the strips. The adjusted Rand index is {adjusted_rand:2}, against {adjusted_rand} for k-means.</source>
        <translation>每个成分都有自己的形状，所以混合模型能顺着条带。调整兰德指数为 {adjusted_rand:2}，而 k 均值为 {adjusted_rand}。</translation>
    </message>
    <message>
        <source>A Gaussian is densest at its middle, and a ring is empty there. The model is wrong, and so are the clusters: the adjusted Rand index is {adjusted_rand}.</source>
        <translation>高斯分布中间最密，而环的中间是空的。模型错了，簇也就错了：调整兰德指数为 {adjusted_rand}。</translation>
    </message>
    <message>
        <source>Will two Gaussians find the two rings?</source>
        <translation>两个高斯分布能找到这两个环吗？</translation>
    </message>
    <message>
        <source>Fuzzy clusters</source>
        <translation>模糊聚类</translation>
    </message>
    <message>
        <source>A share in each cluster</source>
        <translation>每个簇里都有一份</translation>
    </message>
    <message>
        <source>G is as far from one centre as from the other, so it belongs half to each. k-means would have to choose.</source>
        <translation>G 到两个质心一样远，所以它各属一半。k 均值则必须二选一。</translation>
    </message>
    <message>
        <source>What share of G will go to the left cluster?</source>
        <translation>G 有多少份额归左边的簇？</translation>
    </message>
    <message>
        <source>Half</source>
        <translation>一半</translation>
    </message>
    <message>
        <source>Fuzzy c-means at work</source>
        <translation>模糊 c 均值的运行过程</translation>
    </message>
    <message>
        <source>It repeats two steps, as k-means does. It shares each point out by its distances. Then it moves each centre to a mean of all the points, weighted by their shares to the power m.</source>
        <translation>它和 k 均值一样重复两步。先按距离分配每个点的隶属度。再把每个质心移到所有点的加权均值，权重是隶属度的 m 次方。</translation>
    </message>
    <message>
        <source>The fuzziness m</source>
        <translation>模糊度 m</translation>
    </message>
    <message>
        <source>Near m = 1, each point belongs almost wholly to one cluster, as in k-means. As m grows, the shares even out and the colours run together.</source>
        <translation>m 接近 1 时，每个点几乎完全属于一个簇，如同 k 均值。m 增大时，隶属度趋于均等，颜色混在一起。</translation>
    </message>
    <message>
        <source>What happens to the shares as m grows?</source>
        <translation>m 增大时，隶属度会怎样？</translation>
    </message>
    <message>
        <source>They go to 0 and 1</source>
        <translation>趋向 0 和 1</translation>
    </message>
    <message>
        <source>They even out</source>
        <translation>趋于均等</translation>
    </message>
    <message>
        <source>One eps for all?</source>
        <translation>一个 eps 够用吗？</translation>
    </message>
    <message>
        <source>Can one eps find all three groups?</source>
        <translation>一个 eps 能找到全部三组吗？</translation>
    </message>
    <message>
        <source>Every eps at once</source>
        <translation>同时考虑所有 eps</translation>
    </message>
    <message>
        <source>A point&apos;s core distance is the eps at which it becomes a core point. The mutual reachability of two points is the eps at which both are core and within reach of each other. HDBSCAN joins the points by it, in a tree that holds the dense clusters of every eps.</source>
        <translation>一个点的核心距离，是它成为核心点所需的 eps。两个点的互达距离，是两者都成为核心点且互在邻域内所需的 eps。HDBSCAN 按它把各点连成一棵树，这棵树包含每个 eps 下的稠密簇。</translation>
    </message>
    <message>
        <source>The tree grows, and breaks</source>
        <translation>树先生长，再断开</translation>
    </message>
    <message>
        <source>First the links grow, the shortest first. Then the level falls: long links break, and stray points drop off. The most stable clusters are kept.</source>
        <translation>先生长连接，从最短的开始。然后水平下降：长的连接断开，零散的点脱落。最稳定的簇被保留。</translation>
    </message>
    <message>
        <source>Press Space to play it through.</source>
        <translation>按空格播放全过程。</translation>
    </message>
    <message>
        <source>Each at its own density</source>
        <translation>各取所宜的密度</translation>
    </message>
    <message>
        <source>HDBSCAN keeps each cluster at the level that suits it, and finds {clusters:2}. It was told neither k nor eps.</source>
        <translation>HDBSCAN 在适合每个簇的水平上保留它，找到了 {clusters:2} 个。它既不知道 k，也不知道 eps。</translation>
    </message>
    <message>
        <source>Does HDBSCAN cut its tree at one level?</source>
        <translation>HDBSCAN 是在同一个水平上切树吗？</translation>
    </message>
    <message>
        <source>Spectral clustering</source>
        <translation>谱聚类</translation>
    </message>
    <message>
        <source>From points to a graph</source>
        <translation>从点到图</translation>
    </message>
    <message>
        <source>Each point is linked to its nearest neighbours. No link crosses the gap, so the graph falls into two pieces, one for each ring.</source>
        <translation>每个点与它的近邻相连。没有连接跨过间隙，所以图分成两块，每个环一块。</translation>
    </message>
    <message>
        <source>If each point is linked to its nearest, how many pieces will the graph have?</source>
        <translation>如果每个点与近邻相连，图会分成几块？</translation>
    </message>
    <message>
        <source>One</source>
        <translation>一块</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>两块</translation>
    </message>
    <message>
        <source>Many</source>
        <translation>很多块</translation>
    </message>
    <message>
        <source>The Laplacian</source>
        <translation>拉普拉斯矩阵</translation>
    </message>
    <message>
        <source>W holds the links&apos; weights, and D each point&apos;s total. The Laplacian L has the eigenvalue 0 once for each piece of the graph. A piece that is only weakly tied to the rest gives an eigenvalue near 0. The first k eigenvectors give each point k new coordinates.</source>
        <translation>W 是各连接的权重，D 是每个点的权重之和。图有几块，拉普拉斯矩阵 L 就有几个为 0 的特征值。与其余部分联系很弱的一块，对应一个接近 0 的特征值。前 k 个特征向量给每个点 k 个新坐标。</translation>
    </message>
    <message>
        <source>In the new coordinates, the points of one ring come together. k-means parts them easily there, and they take their clusters back with them.</source>
        <translation>在新坐标中，同一个环上的点聚到一起。k 均值在那里轻易把它们分开，各点再带着自己的簇回到原处。</translation>
    </message>
    <message>
        <source>Only the links count, and not the shape that they make. The adjusted Rand index is {adjusted_rand:2}, against {adjusted_rand} for k-means alone.</source>
        <translation>起作用的只有连接，而不是它们构成的形状。调整兰德指数为 {adjusted_rand:2}，而单用 k 均值为 {adjusted_rand}。</translation>
    </message>
    <message>
        <source>Spectral clustering ends with k-means. Can it find these three arms?</source>
        <translation>谱聚类的最后一步是 k 均值。它能找到这三条旋臂吗？</translation>
    </message>
    <message>
        <source>Judging a clustering</source>
        <translation>评判聚类结果</translation>
    </message>
    <message>
        <source>Clusters in pure noise</source>
        <translation>纯噪声中的簇</translation>
    </message>
    <message>
        <source>These points are uniformly random, and k-means still returns {clusters} tidy clusters. It divides whatever it is given.</source>
        <translation>这些点是均匀随机的，k 均值却仍给出 {clusters} 个整齐的簇。给它什么，它就分什么。</translation>
    </message>
    <message>
        <source>There are no groups here. What will k-means return for k = 4?</source>
        <translation>这里没有分组。k = 4 时 k 均值会给出什么？</translation>
    </message>
    <message>
        <source>No clusters</source>
        <translation>没有簇</translation>
    </message>
    <message>
        <source>Four clusters</source>
        <translation>四个簇</translation>
    </message>
    <message>
        <source>A score needs something to compare with</source>
        <translation>得分需要参照</translation>
    </message>
    <message>
        <source>Pure noise scores {silhouette}. So compare a score with that of random data of the same extent, and not with 0.</source>
        <translation>纯噪声也能得 {silhouette}。所以应把得分与同样范围的随机数据相比，而不是与 0 相比。</translation>
    </message>
    <message>
        <source>What will the mean silhouette of those four clusters be?</source>
        <translation>那四个簇的平均轮廓系数会是多少？</translation>
    </message>
    <message>
        <source>About 0</source>
        <translation>约 0</translation>
    </message>
    <message>
        <source>About 0.4</source>
        <translation>约 0.4</translation>
    </message>
    <message>
        <source>About 0.8</source>
        <translation>约 0.8</translation>
    </message>
    <message>
        <source>Real groups score higher</source>
        <translation>真实的分组得分更高</translation>
    </message>
    <message>
        <source>Four true blobs score {silhouette}, with full, even blades.</source>
        <translation>四个真实的团得 {silhouette}，叶片饱满而均匀。</translation>
    </message>
    <message>
        <source>Do they come back?</source>
        <translation>它们会再次出现吗？</translation>
    </message>
    <message>
        <source>In noise, other starts give other borders, with much the same SSE. Real groups would keep coming back.</source>
        <translation>在噪声中，换个起点就得到别的边界，而误差平方和相差无几。真实的分组则会一再出现。</translation>
    </message>
    <message>
        <source>A score has a taste</source>
        <translation>得分有自己的偏好</translation>
    </message>
    <message>
        <source>The silhouette likes round clusters, and gives the wrong answer {silhouette} and the right one {silhouette:2}. The adjusted Rand index compares with known classes: 1 is a match, and about 0 is chance.</source>
        <translation>轮廓系数偏爱圆形的簇：错误答案得 {silhouette}，正确答案只得 {silhouette:2}。调整兰德指数则与已知类别比较：1 表示完全一致，0 左右表示纯属偶然。</translation>
    </message>
    <message>
        <source>DBSCAN will find the rings, and k-means will not. Which will have the higher mean silhouette?</source>
        <translation>DBSCAN 能找到这两个环，k 均值不能。哪个的平均轮廓系数更高？</translation>
    </message>
    <message>
        <source>Many dimensions</source>
        <translation>高维数据</translation>
    </message>
    <message>
        <source>Two columns</source>
        <translation>两列</translation>
    </message>
    <message>
        <source>Among random points in two columns, some are near and some are far. Clustering lives on that difference.</source>
        <translation>在两列的随机点中，有的近，有的远。聚类靠的就是这种差别。</translation>
    </message>
    <message>
        <source>A thousand columns</source>
        <translation>一千列</translation>
    </message>
    <message>
        <source>Each distance is now a sum of a thousand differences, and such sums are all much alike. The picture shows only two of the columns.</source>
        <translation>现在每个距离都是一千个差值之和，而这样的和彼此相差无几。图中只显示其中两列。</translation>
    </message>
    <message>
        <source>With 1,000 columns, how much farther is the farthest point than the nearest?</source>
        <translation>有 1,000 列时，最远的点比最近的点远多少？</translation>
    </message>
    <message>
        <source>Hardly at all</source>
        <translation>几乎一样</translation>
    </message>
    <message>
        <source>10 times</source>
        <translation>10 倍</translation>
    </message>
    <message>
        <source>1,000 times</source>
        <translation>1,000 倍</translation>
    </message>
    <message>
        <source>Two clear groups</source>
        <translation>两个清晰的组</translation>
    </message>
    <message>
        <source>The first column parts these groups, and the second is noise. k-means has no trouble: the adjusted Rand index is {adjusted_rand}.</source>
        <translation>第一列把两组分开，第二列是噪声。k 均值毫无困难：调整兰德指数为 {adjusted_rand}。</translation>
    </message>
    <message>
        <source>The same groups, among useless columns</source>
        <translation>同样的两组，混在无用的列中</translation>
    </message>
    <message>
        <source>These are the same two columns, but k-means also sees thousands of columns of noise. They drown the one that matters: the adjusted Rand index is {adjusted_rand}. Choose your columns.</source>
        <translation>这还是那两列，但 k 均值还看到了几千列噪声。它们淹没了唯一有用的那列：调整兰德指数为 {adjusted_rand}。请挑选你的列。</translation>
    </message>
    <message>
        <source>Now add 4,998 columns of noise. Will k-means still find the groups?</source>
        <translation>再加上 4,998 列噪声。k 均值还能找到这两组吗？</translation>
    </message>
    <message>
        <source>Colours of a photograph</source>
        <translation>照片的颜色</translation>
    </message>
    <message>
        <source>A picture is a table</source>
        <translation>图片就是一张表</translation>
    </message>
    <message>
        <source>Each of these {points} pixels is a row with three columns: red, green and blue. On the left they lie in colour space, seen from the side that shows the most. (Photograph: danielbuechele on Flickr, CC BY 2.0.)</source>
        <translation>这 {points} 个像素，每个都是有红、绿、蓝三列的一行。左图是它们在颜色空间中的样子，取的是看得最清楚的角度。（照片：Flickr 用户 danielbuechele，CC BY 2.0。）</translation>
    </message>
    <message>
        <source>Two colours</source>
        <translation>两种颜色</translation>
    </message>
    <message>
        <source>The pixels differ most in brightness, so the two centres are a dark colour and a light one. Each pixel is painted in its centre&apos;s colour.</source>
        <translation>像素之间差别最大的是亮度，所以两个质心是一深一浅。每个像素都涂上其质心的颜色。</translation>
    </message>
    <message>
        <source>Which two colours will k-means keep?</source>
        <translation>k 均值会保留哪两种颜色？</translation>
    </message>
    <message>
        <source>Dark and light</source>
        <translation>一深一浅</translation>
    </message>
    <message>
        <source>Red and green</source>
        <translation>红和绿</translation>
    </message>
    <message>
        <source>Blue and yellow</source>
        <translation>蓝和黄</translation>
    </message>
    <message>
        <source>Eight colours, step by step</source>
        <translation>八种颜色，一步一步</translation>
    </message>
    <message>
        <source>Pixels take their nearest centre, and centres move to the mean colour of their pixels. Watch the picture settle.</source>
        <translation>像素归入最近的质心，质心移到其像素的平均颜色。看画面逐渐稳定下来。</translation>
    </message>
    <message>
        <source>How many are enough?</source>
        <translation>多少种才够？</translation>
    </message>
    <message>
        <source>With 16 colours, a pixel needs 4 bits instead of 24, and the picture is nearly whole. Smooth skies suffer most: they break into bands.</source>
        <translation>用 16 种颜色，一个像素只需 4 位而不是 24 位，画面却近乎完整。平滑的天空受损最重：它分成了色带。</translation>
    </message>
    <message>
        <source>With 16 colours, how many bits does a pixel need?</source>
        <translation>用 16 种颜色，一个像素需要几位？</translation>
    </message>
    <message>
        <source>Four</source>
        <translation>四位</translation>
    </message>
    <message>
        <source>Eight</source>
        <translation>八位</translation>
    </message>
    <message>
        <source>Sixteen</source>
        <translation>十六位</translation>
    </message>
    <message>
        <source>With labels, it is classification</source>
        <translation>有了标签，就是分类</translation>
    </message>
    <message>
        <source>Clustering finds the groups by itself</source>
        <translation>聚类自己找出各组</translation>
    </message>
    <message>
        <source>Complete or partial</source>
        <translation>完全的与部分的</translation>
    </message>
    <message>
        <source>k-means, step by step</source>
        <translation>k 均值，一步一步来</translation>
    </message>
    <message>
        <source>A dozen points</source>
        <translation>十二个点</translation>
    </message>
    <message>
        <source>What k-means has learnt</source>
        <translation>k 均值学到了什么</translation>
    </message>
    <message>
        <source>The whole model is four centres. They divide the plane into regions with straight borders, and a new point gets the cluster of the region that it falls in.</source>
        <translation>整个模型就是四个质心。它们把平面分成边界笔直的区域，新的点落在哪个区域，就属于哪个簇。</translation>
    </message>
    <message>
        <source>Click on an empty spot to try a new point there.</source>
        <translation>点击空白处，可在那里试一个新点。</translation>
    </message>
    <message>
        <source>Why the start matters</source>
        <translation>初始化为何重要</translation>
    </message>
    <message>
        <source>The same data, four starts</source>
        <translation>同样的数据，四次初始化</translation>
    </message>
    <message>
        <source>Choosing k</source>
        <translation>选择 k</translation>
    </message>
    <message>
        <source>Read the blades, not only their mean</source>
        <translation>要看轮廓条，不能只看均值</translation>
    </message>
    <message>
        <source>Ask more than one measure</source>
        <translation>多参考几项指标</translation>
    </message>
    <message>
        <source>Why scaling matters</source>
        <translation>缩放为何重要</translation>
    </message>
    <message>
        <source>Three species of penguin</source>
        <translation>三种企鹅</translation>
    </message>
    <message>
        <source>Each bird has four measurements. Three are lengths in millimetres, and one is its mass in grams. Here are bill length and flipper length, coloured by species.</source>
        <translation>每只企鹅有四项测量值：三项是以毫米计的长度，一项是以克计的体重。图中是喙长和鳍长，按物种着色。</translation>
    </message>
    <message>
        <source>Masses differ by hundreds and lengths by a few, so with true distances the birds lie along a line. k-means just slices it into light, medium and heavy.</source>
        <translation>体重相差数百，长度只差几个单位，所以按真实距离，企鹅排成了一条线。k 均值只是把它切成轻、中、重三段。</translation>
    </message>
    <message>
        <source>Where k-means fails</source>
        <translation>k 均值失效之处</translation>
    </message>
    <message>
        <source>The border between two centres is always a straight line, so k-means cannot put one cluster inside another. It cuts both rings in half.</source>
        <translation>两个质心之间的边界总是直线，所以 k 均值无法让一个簇包住另一个簇。它把两个环都切成了两半。</translation>
    </message>
    <message>
        <source>With k = 2, what will k-means do?</source>
        <translation>k = 2 时，k 均值会怎么做？</translation>
    </message>
    <message>
        <source>Find the two rings</source>
        <translation>找到两个环</translation>
    </message>
    <message>
        <source>Cut both in half</source>
        <translation>把两个环都切成两半</translation>
    </message>
    <message>
        <source>No straight line parts these two shapes either. Each cluster takes the tip of the other moon.</source>
        <translation>同样没有直线能分开这两个形状。每个簇都带走了另一弯月亮的一角。</translation>
    </message>
    <message>
        <source>Splitting the large blob saves more SSE than parting the two small ones, so k-means splits the one and merges the others.</source>
        <translation>拆开大团比分开两个小团更能降低误差平方和，所以 k 均值拆开了前者，合并了后者。</translation>
    </message>
    <message>
        <source>Other methods, other ideas of a cluster</source>
        <translation>不同的方法，不同的簇概念</translation>
    </message>
    <message>
        <source>None of this is a bad start: it is what k-means means by a cluster. Single linkage and DBSCAN look for connected points instead, and both recover the moons.</source>
        <translation>这些都不是初始化不良，而是 k 均值对簇的理解使然。单链接和 DBSCAN 寻找的是相连的点，两者都还原了双月。</translation>
    </message>
    <message>
        <source>Hierarchical clustering</source>
        <translation>层次聚类</translation>
    </message>
    <message>
        <source>Merge the closest pair, again and again</source>
        <translation>反复合并最近的一对</translation>
    </message>
    <message>
        <source>The dendrogram</source>
        <translation>树状图</translation>
    </message>
    <message>
        <source>Each merge is a bar at the height of its distance. A long stem means a cluster that stays apart for long. Cut across four stems, and you have the four groups.</source>
        <translation>每次合并是一条横线，高度即其距离。竖线越长，说明该簇独立得越久。横切四条竖线，就得到四组。</translation>
    </message>
    <message>
        <source>Linkages compared: blobs</source>
        <translation>比较链接方式：团</translation>
    </message>
    <message>
        <source>Linkages compared: rings</source>
        <translation>比较链接方式：环</translation>
    </message>
    <message>
        <source>The same chaining is a strength here. Only single linkage follows each ring all the way round.</source>
        <translation>同样的链式效应在这里成了优点。只有单链接能沿着每个环走完一整圈。</translation>
    </message>
    <message>
        <source>Which linkage will find the two rings?</source>
        <translation>哪种链接方式能找到这两个环？</translation>
    </message>
    <message>
        <source>Core, border and noise</source>
        <translation>核心点、边界点与噪声</translation>
    </message>
    <message>
        <source>Any shape, and no k</source>
        <translation>任意形状，无需 k</translation>
    </message>
    <message>
        <source>Too small, right, too large</source>
        <translation>太小、合适、太大</translation>
    </message>
    <message>
        <source>Choosing eps</source>
        <translation>选择 eps</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>使用指南</translation>
    </message>
    <message>
        <source>&amp;Guide</source>
        <translation>使用指南(&amp;G)</translation>
    </message>
    <message>
        <source>System language</source>
        <translation>跟随系统语言</translation>
    </message>
</context>
</TS>
