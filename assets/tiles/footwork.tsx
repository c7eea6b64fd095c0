<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="footwork" tilewidth="96" tileheight="96" tilecount="1584" columns="16">
 <image source="footwork.png" width="1536" height="9504" />
 <tile id="0">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="299">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="300">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="304">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="310">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="313">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="316">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="321">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="322">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="323">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="324">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="325">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="326">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="327">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="329">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="332">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="333">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="335">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="336">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="337">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="338">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="339">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="340">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="341">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="342">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="344">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="348">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="350">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="352">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="353">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="354">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="355">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="356">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="357">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="358">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="359">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="360">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="361">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="362">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="363">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="364">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="365">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="366">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="367">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="368">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="369">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="370">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="371">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="372">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="373">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="374">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="375">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="376">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="377">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="378">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="379">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="380">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="381">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="382">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="383">
  <properties>
   <property name="terrain" value="gap" />
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="385">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="386">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="387">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="388">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="389">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="390">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="391">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="392">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="393">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="394">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="395">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="396">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="397">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="398">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="399">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="400">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="401">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="402">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="403">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="404">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="405">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="406">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="407">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="408">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="409">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="410">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="411">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="412">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="413">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="414">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="415">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="416">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="417">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="418">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="419">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="420">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="421">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="422">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="423">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="424">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="425">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="426">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="427">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="428">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="429">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="430">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="431">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="432">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="433">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="434">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="435">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="436">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="437">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="438">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="439">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="440">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="441">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="442">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="443">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="444">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="445">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="446">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="447">
  <properties>
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="448">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="449">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="450">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="451">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="452">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="453">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="454">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="455">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="456">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="457">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="458">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="459">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="460">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="461">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="462">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="463">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="464">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="465">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="466">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="467">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="468">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="469">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="470">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="471">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="472">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="473">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="474">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="475">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="476">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="477">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="478">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="479">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="480">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="481">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="482">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="483">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="484">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="485">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="486">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="487">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="488">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="489">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="490">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="491">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="492">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="493">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="494">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="495">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="496">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="497">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="498">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="499">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="500">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="501">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="502">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="503">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="504">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="505">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="506">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="507">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="508">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="509">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="510">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="511">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="512">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="513">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="514">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="515">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="516">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="517">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="518">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="519">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="520">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="521">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="522">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="523">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="524">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="525">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="526">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="527">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="528">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="529">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="530">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="531">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="532">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="533">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="534">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="535">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="536">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="537">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="538">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="539">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="540">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="541">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="542">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="543">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="544">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="545">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="546">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="547">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="548">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="549">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="550">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="551">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="552">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="553">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="554">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="555">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="556">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="557">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="558">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="559">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="560">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="561">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="562">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="563">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="564">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="565">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="566">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="567">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="568">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="569">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="570">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="571">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="572">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="573">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="574">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="575">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="576">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="577">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="578">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="579">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="580">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="581">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="582">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="583">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="584">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="585">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="586">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="587">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="588">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="589">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="590">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="591">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="592">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="593">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="594">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="595">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="596">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="597">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="598">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="599">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="600">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="601">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="602">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="603">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="604">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="605">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="606">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="607">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="608">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="609">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="610">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="611">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="612">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="613">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="614">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="615">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="616">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="617">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="618">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="619">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="620">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="621">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="622">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="623">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="624">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="625">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="626">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="627">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="628">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="629">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="630">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="631">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="632">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="633">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="634">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="635">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="636">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="637">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="638">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="639">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="704">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="705">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="706">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="707">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="708">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="709">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="710">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="711">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="712">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="713">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="714">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="715">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="716">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="717">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="718">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="719">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="720">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="721">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="722">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="723">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="724">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="725">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="726">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="727">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="728">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="729">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="730">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="731">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="732">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="733">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="734">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="735">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="800">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="801">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="802">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="803">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="807">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="808">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="809">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="810">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="811">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="812">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="813">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="814">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="815">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="816">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="817">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="818">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="819">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="823">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="824">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="825">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="826">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="827">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="828">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="829">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="830">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="831">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="832">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="833">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="834">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="835">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="839">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="840">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="841">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="842">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="843">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="844">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="845">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="846">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="847">
  <properties>
   <property name="terrain" value="ladder" />
  </properties>
 </tile>
 <tile id="848">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="849">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="850">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="851">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="852">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="853">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="854">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="855">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="856">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="857">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="858">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="859">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="860">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="861">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="862">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="863">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="864">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="865">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="866">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="867">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="868">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="869">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="870">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="871">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="872">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="873">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="874">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="875">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="876">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="877">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="878">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="879">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="880">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="881">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="882">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="883">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="884">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="885">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="886">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="926">
  <properties>
   <property name="terrain" value="ladder" />
  </properties>
 </tile>
 <tile id="927">
  <properties>
   <property name="terrain" value="ladder" />
  </properties>
 </tile>
 <tile id="944">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="945">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="946">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="947">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="948">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="949">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="950">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="951">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="952">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="953">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="954">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="955">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="956">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="957">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="958">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="960">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="961">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="962">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="963">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="964">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="965">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="966">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="967">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="968">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="969">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="970">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="971">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="972">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="973">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="976">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="977">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="978">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="979">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="980">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="981">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="982">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="983">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="984">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="985">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="986">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="987">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="988">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="989">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="990">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="991">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="992">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="993">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="994">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="995">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="996">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="997">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="998">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="999">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="1006">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1007">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1008">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1009">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1010">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1011">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1012">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1013">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1014">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1015">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1016">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1017">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1018">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1019">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1020">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1021">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1022">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1023">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1024">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1025">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1026">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1027">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1028">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1029">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1030">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1031">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1032">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1033">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1034">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1035">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1036">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1037">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1038">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1039">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1040">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1041">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1042">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1043">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1044">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1045">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1046">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1047">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1048">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1049">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1050">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1051">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1052">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1053">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1054">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1055">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1056">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1057">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1058">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1059">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1060">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1061">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1062">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1063">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1064">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1065">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1066">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1067">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1068">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1069">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1070">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1071">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1136">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1137">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1138">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1139">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1140">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1141">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1142">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1143">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1144">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1145">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1146">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1147">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1148">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1149">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1150">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1151">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1152">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1153">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1154">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1155">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1156">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1157">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1158">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1159">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1160">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1161">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1162">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1163">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1164">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1165">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1166">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1167">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1168">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1169">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1170">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1171">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1172">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1173">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1174">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1175">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1176">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1177">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1178">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1179">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1180">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1181">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1182">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1183">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1184">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1185">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1186">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1187">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1188">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1189">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1190">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1191">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1192">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1193">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1194">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1195">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1196">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1197">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1198">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1199">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1200">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1201">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1202">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1203">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1204">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1205">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1206">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1207">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1208">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1209">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1210">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1211">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1212">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1213">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1214">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1215">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1216">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="1217">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="1218">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="1219">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="1220">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="1221">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="1222">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="1223">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="1224">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="1225">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="1226">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="1227">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="1228">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="1229">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="1230">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="1231">
  <properties>
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="1232">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1233">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1234">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1235">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1236">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1237">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1238">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1242">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1243">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1244">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1245">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1246">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1248">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1249">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1250">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1251">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1252">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1253">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1254">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1258">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1259">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1260">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1261">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1262">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1263">
  <properties>
   <property name="terrain" value="obstacle" />
  </properties>
 </tile>
 <tile id="1264">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1265">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1266">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1267">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1280">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1281">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1282">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1283">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1296">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1297">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1298">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1299">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1300">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1301">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1302">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1303">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1304">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1305">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1306">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1307">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1308">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1309">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1310">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1311">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1312">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1313">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1314">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1315">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1316">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1317">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1318">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1319">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1320">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1321">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1322">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1323">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1324">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1325">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1326">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1327">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1328">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1329">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1330">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1331">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1332">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1333">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1334">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1335">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1336">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1337">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1338">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1339">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1340">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1341">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1342">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1343">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1344">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1345">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1346">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1347">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1348">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1349">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1350">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1351">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1352">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1353">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1354">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1355">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1356">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1357">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1358">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1359">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1424">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1425">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1426">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1427">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1428">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1429">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1430">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1431">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1432">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1433">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1434">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1435">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1436">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1437">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1438">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1439">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1440">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1441">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1442">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1443">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1444">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1445">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1446">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1447">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1448">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1449">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1450">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1451">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1452">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1453">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1454">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1455">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1456">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1457">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1458">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1459">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1460">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1461">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1462">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1463">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1464">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1465">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1466">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1467">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1468">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1469">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1470">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1471">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1472">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1473">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1474">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1475">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1476">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1477">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1478">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1479">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1480">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1481">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1482">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1483">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1484">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1485">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1486">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1487">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1488">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1489">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1490">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1491">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1492">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1493">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1494">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1495">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1496">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1497">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1498">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1499">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1500">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1501">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1502">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1503">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1504">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1505">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1506">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1507">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1508">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1509">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1510">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1511">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1512">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1513">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1514">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1515">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1516">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1517">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1518">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1519">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1520">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1521">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1522">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1523">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1524">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1525">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1526">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1527">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1528">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1529">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1530">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1531">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1532">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1533">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1534">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1535">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1536">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1537">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1538">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1539">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1540">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1541">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1542">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1543">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1544">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1545">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1546">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1547">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1548">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1549">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1550">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1551">
  <properties>
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="1568">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="1569">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="1570">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="1571">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="1572">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="1573">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="1574">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="1575">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="1576">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="1577">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="1578">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="1579">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="1580">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="1581">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="1582">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="1583">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="Road" type="mixed" tile="64">
   <wangcolor name="Road" color="#f2c14e" tile="127" probability="1" />
   <wangtile tileid="65" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="66" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="67" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="68" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="69" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="70" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="71" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="72" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="73" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="74" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="75" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="76" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="77" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="78" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="79" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="80" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="81" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="82" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="83" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="84" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="85" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="86" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="87" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="88" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="89" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="90" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="91" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="92" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="93" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="94" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="95" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="96" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="97" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="98" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="99" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="100" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="101" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="102" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="103" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="104" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="105" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="106" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="107" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="108" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="109" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="110" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="111" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="112" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="113" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="114" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="115" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="116" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="117" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="118" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="119" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="120" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="121" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="122" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="123" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="124" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="125" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="126" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="127" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="Shallows" type="mixed" tile="128">
   <wangcolor name="Shallows" color="#f2c14e" tile="191" probability="1" />
   <wangtile tileid="129" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="130" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="131" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="132" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="133" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="134" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="135" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="136" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="137" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="138" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="139" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="140" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="141" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="142" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="143" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="144" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="145" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="146" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="147" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="148" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="149" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="150" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="151" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="152" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="153" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="154" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="155" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="156" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="157" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="158" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="159" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="160" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="161" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="162" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="163" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="164" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="165" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="166" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="167" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="168" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="169" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="170" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="171" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="172" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="173" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="174" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="175" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="176" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="177" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="178" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="179" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="180" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="181" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="182" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="183" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="184" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="185" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="186" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="187" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="188" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="189" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="190" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="191" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="Pool" type="mixed" tile="192">
   <wangcolor name="Pool" color="#f2c14e" tile="255" probability="1" />
   <wangtile tileid="193" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="194" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="195" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="196" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="197" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="198" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="199" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="200" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="201" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="202" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="203" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="204" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="205" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="206" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="207" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="208" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="209" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="210" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="211" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="212" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="213" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="214" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="215" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="216" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="217" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="218" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="219" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="220" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="221" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="222" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="223" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="224" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="225" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="226" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="227" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="228" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="229" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="230" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="231" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="232" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="233" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="234" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="235" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="236" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="237" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="238" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="239" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="240" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="241" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="242" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="243" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="244" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="245" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="246" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="247" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="248" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="249" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="250" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="251" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="252" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="253" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="254" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="255" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="Deep" type="mixed" tile="256">
   <wangcolor name="Deep" color="#f2c14e" tile="319" probability="1" />
   <wangtile tileid="257" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="258" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="259" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="260" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="261" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="262" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="263" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="264" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="265" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="266" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="267" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="268" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="269" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="270" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="271" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="272" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="273" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="274" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="275" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="276" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="277" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="278" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="279" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="280" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="281" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="282" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="283" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="284" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="285" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="286" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="287" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="288" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="289" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="290" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="291" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="292" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="293" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="294" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="295" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="296" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="297" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="298" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="299" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="300" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="301" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="302" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="303" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="304" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="305" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="306" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="307" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="308" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="309" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="310" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="311" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="312" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="313" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="314" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="315" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="316" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="317" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="318" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="319" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="Chasm" type="mixed" tile="320">
   <wangcolor name="Chasm" color="#f2c14e" tile="383" probability="1" />
   <wangtile tileid="321" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="322" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="323" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="324" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="325" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="326" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="327" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="328" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="329" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="330" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="331" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="332" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="333" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="334" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="335" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="336" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="337" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="338" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="339" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="340" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="341" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="342" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="343" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="344" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="345" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="346" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="347" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="348" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="349" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="350" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="351" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="352" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="353" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="354" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="355" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="356" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="357" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="358" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="359" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="360" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="361" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="362" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="363" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="364" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="365" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="366" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="367" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="368" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="369" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="370" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="371" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="372" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="373" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="374" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="375" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="376" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="377" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="378" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="379" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="380" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="381" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="382" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="383" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="Cliff" type="mixed" tile="384">
   <wangcolor name="Cliff" color="#f2c14e" tile="447" probability="1" />
   <wangtile tileid="385" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="386" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="387" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="388" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="389" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="390" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="391" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="392" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="393" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="394" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="395" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="396" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="397" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="398" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="399" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="400" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="401" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="402" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="403" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="404" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="405" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="406" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="407" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="408" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="409" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="410" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="411" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="412" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="413" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="414" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="415" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="416" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="417" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="418" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="419" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="420" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="421" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="422" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="423" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="424" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="425" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="426" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="427" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="428" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="429" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="430" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="431" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="432" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="433" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="434" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="435" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="436" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="437" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="438" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="439" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="440" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="441" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="442" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="443" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="444" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="445" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="446" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="447" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="Undergrowth" type="mixed" tile="448">
   <wangcolor name="Undergrowth" color="#f2c14e" tile="511" probability="1" />
   <wangtile tileid="449" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="450" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="451" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="452" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="453" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="454" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="455" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="456" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="457" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="458" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="459" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="460" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="461" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="462" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="463" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="464" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="465" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="466" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="467" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="468" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="469" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="470" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="471" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="472" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="473" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="474" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="475" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="476" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="477" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="478" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="479" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="480" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="481" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="482" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="483" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="484" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="485" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="486" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="487" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="488" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="489" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="490" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="491" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="492" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="493" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="494" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="495" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="496" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="497" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="498" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="499" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="500" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="501" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="502" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="503" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="504" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="505" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="506" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="507" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="508" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="509" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="510" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="511" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="Wall" type="mixed" tile="512">
   <wangcolor name="Wall" color="#f2c14e" tile="575" probability="1" />
   <wangtile tileid="513" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="514" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="515" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="516" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="517" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="518" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="519" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="520" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="521" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="522" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="523" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="524" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="525" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="526" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="527" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="528" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="529" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="530" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="531" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="532" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="533" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="534" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="535" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="536" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="537" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="538" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="539" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="540" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="541" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="542" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="543" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="544" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="545" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="546" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="547" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="548" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="549" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="550" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="551" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="552" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="553" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="554" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="555" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="556" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="557" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="558" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="559" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="560" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="561" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="562" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="563" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="564" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="565" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="566" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="567" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="568" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="569" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="570" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="571" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="572" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="573" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="574" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="575" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="Rock" type="mixed" tile="576">
   <wangcolor name="Rock" color="#f2c14e" tile="639" probability="1" />
   <wangtile tileid="577" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="578" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="579" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="580" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="581" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="582" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="583" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="584" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="585" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="586" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="587" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="588" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="589" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="590" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="591" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="592" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="593" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="594" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="595" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="596" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="597" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="598" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="599" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="600" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="601" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="602" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="603" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="604" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="605" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="606" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="607" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="608" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="609" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="610" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="611" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="612" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="613" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="614" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="615" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="616" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="617" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="618" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="619" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="620" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="621" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="622" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="623" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="624" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="625" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="626" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="627" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="628" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="629" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="630" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="631" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="632" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="633" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="634" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="635" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="636" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="637" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="638" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="639" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="Shadow" type="mixed" tile="640">
   <wangcolor name="Shadow" color="#f2c14e" tile="703" probability="1" />
   <wangtile tileid="641" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="642" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="643" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="644" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="645" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="646" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="647" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="648" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="649" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="650" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="651" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="652" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="653" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="654" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="655" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="656" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="657" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="658" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="659" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="660" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="661" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="662" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="663" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="664" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="665" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="666" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="667" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="668" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="669" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="670" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="671" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="672" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="673" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="674" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="675" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="676" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="677" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="678" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="679" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="680" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="681" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="682" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="683" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="684" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="685" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="686" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="687" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="688" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="689" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="690" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="691" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="692" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="693" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="694" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="695" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="696" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="697" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="698" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="699" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="700" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="701" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="702" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="703" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="Table" type="edge" tile="704">
   <wangcolor name="Table" color="#f2c14e" tile="719" probability="1" />
   <wangtile tileid="705" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="706" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="707" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="708" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="709" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="710" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="711" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="712" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="713" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="714" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="715" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="716" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="717" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="718" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="719" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="Bar" type="edge" tile="720">
   <wangcolor name="Bar" color="#f2c14e" tile="735" probability="1" />
   <wangtile tileid="721" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="722" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="723" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="724" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="725" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="726" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="727" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="728" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="729" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="730" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="731" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="732" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="733" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="734" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="735" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="Rug" type="edge" tile="736">
   <wangcolor name="Rug" color="#f2c14e" tile="751" probability="1" />
   <wangtile tileid="737" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="738" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="739" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="740" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="741" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="742" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="743" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="744" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="745" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="746" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="747" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="748" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="749" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="750" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="751" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="Dais" type="edge" tile="752">
   <wangcolor name="Dais" color="#f2c14e" tile="767" probability="1" />
   <wangtile tileid="753" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="754" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="755" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="756" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="757" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="758" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="759" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="760" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="761" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="762" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="763" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="764" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="765" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="766" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="767" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="Bleach" type="corner" tile="768">
   <wangcolor name="Bleach" color="#f2c14e" tile="783" probability="1" />
   <wangtile tileid="769" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="770" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="771" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="772" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="773" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="774" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="775" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="776" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="777" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="778" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="779" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="780" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="781" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="782" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="783" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="Moss" type="corner" tile="784">
   <wangcolor name="Moss" color="#f2c14e" tile="799" probability="1" />
   <wangtile tileid="785" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="786" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="787" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="788" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="789" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="790" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="791" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="792" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="793" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="794" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="795" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="796" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="797" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="798" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="799" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="Shore" type="mixed" tile="1008">
   <wangcolor name="Shore" color="#f2c14e" tile="1071" probability="1" />
   <wangtile tileid="1009" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1010" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1011" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1012" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1013" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1014" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1015" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1016" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1017" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1018" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1019" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1020" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1021" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1022" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1023" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1024" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1025" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1026" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1027" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1028" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1029" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1030" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1031" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1032" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1033" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1034" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1035" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1036" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1037" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1038" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1039" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1040" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1041" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1042" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1043" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1044" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1045" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1046" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1047" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1048" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1049" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1050" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1051" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1052" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1053" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1054" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1055" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1056" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1057" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1058" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1059" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1060" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1061" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1062" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1063" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1064" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1065" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1066" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1067" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1068" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1069" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1070" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1071" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="Hill" type="mixed" tile="1072">
   <wangcolor name="Hill" color="#f2c14e" tile="1135" probability="1" />
   <wangtile tileid="1073" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1074" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1075" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1076" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1077" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1078" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1079" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1080" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1081" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1082" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1083" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1084" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1085" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1086" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1087" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1088" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1089" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1090" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1091" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1092" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1093" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1094" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1095" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1096" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1097" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1098" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1099" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1100" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1101" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1102" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1103" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1104" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1105" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1106" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1107" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1108" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1109" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1110" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1111" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1112" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1113" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1114" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1115" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1116" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1117" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1118" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1119" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1120" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1121" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1122" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1123" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1124" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1125" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1126" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1127" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1128" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1129" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1130" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1131" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1132" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1133" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1134" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1135" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="Field" type="edge" tile="1136">
   <wangcolor name="Field" color="#f2c14e" tile="1151" probability="1" />
   <wangtile tileid="1137" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1138" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1139" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1140" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1141" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1142" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1143" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1144" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1145" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1146" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1147" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1148" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1149" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1150" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1151" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="Fence" type="edge" tile="1152">
   <wangcolor name="Fence" color="#f2c14e" tile="1167" probability="1" />
   <wangtile tileid="1153" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1154" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1155" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1156" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1157" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1158" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1159" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1160" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1161" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1162" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1163" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1164" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1165" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1166" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1167" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="Parapet" type="edge" tile="1168">
   <wangcolor name="Parapet" color="#f2c14e" tile="1183" probability="1" />
   <wangtile tileid="1169" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1170" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1171" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1172" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1173" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1174" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1175" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1176" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1177" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1178" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1179" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1180" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1181" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1182" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1183" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="Roof" type="edge" tile="1184">
   <wangcolor name="Roof" color="#f2c14e" tile="1199" probability="1" />
   <wangtile tileid="1185" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1186" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1187" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1188" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1189" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1190" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1191" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1192" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1193" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1194" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1195" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1196" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1197" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1198" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1199" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="Shingles" type="edge" tile="1200">
   <wangcolor name="Shingles" color="#f2c14e" tile="1215" probability="1" />
   <wangtile tileid="1201" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1202" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1203" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1204" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1205" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1206" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1207" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1208" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1209" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1210" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1211" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1212" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1213" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1214" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1215" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="Hedge" type="edge" tile="1216">
   <wangcolor name="Hedge" color="#f2c14e" tile="1231" probability="1" />
   <wangtile tileid="1217" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1218" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1219" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1220" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1221" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1222" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1223" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1224" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1225" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1226" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1227" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1228" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1229" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1230" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1231" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="Cavern" type="mixed" tile="1296">
   <wangcolor name="Cavern" color="#f2c14e" tile="1359" probability="1" />
   <wangtile tileid="1297" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1298" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1299" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1300" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1301" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1302" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1303" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1304" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1305" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1306" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1307" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1308" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1309" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1310" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1311" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1312" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1313" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1314" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1315" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1316" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1317" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1318" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1319" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1320" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1321" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1322" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1323" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1324" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1325" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1326" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1327" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1328" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1329" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1330" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1331" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1332" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1333" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1334" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1335" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1336" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1337" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1338" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1339" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1340" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1341" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1342" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1343" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1344" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1345" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1346" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1347" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1348" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1349" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1350" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1351" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1352" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1353" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1354" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1355" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1356" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1357" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1358" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1359" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="Ledge" type="mixed" tile="1360">
   <wangcolor name="Ledge" color="#f2c14e" tile="1423" probability="1" />
   <wangtile tileid="1361" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1362" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1363" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1364" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1365" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1366" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1367" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1368" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1369" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1370" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1371" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1372" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1373" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1374" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1375" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1376" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1377" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1378" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1379" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1380" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1381" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1382" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1383" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1384" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1385" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1386" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1387" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1388" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1389" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1390" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1391" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1392" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1393" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1394" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1395" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1396" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1397" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1398" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1399" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1400" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1401" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1402" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1403" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1404" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1405" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1406" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1407" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1408" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1409" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1410" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1411" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1412" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1413" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1414" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1415" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1416" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1417" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1418" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1419" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1420" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1421" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1422" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1423" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="Ice" type="mixed" tile="1424">
   <wangcolor name="Ice" color="#f2c14e" tile="1487" probability="1" />
   <wangtile tileid="1425" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1426" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1427" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1428" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1429" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1430" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1431" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1432" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1433" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1434" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1435" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1436" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1437" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1438" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1439" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1440" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1441" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1442" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1443" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1444" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1445" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1446" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1447" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1448" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1449" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1450" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1451" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1452" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1453" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1454" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1455" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1456" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1457" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1458" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1459" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1460" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1461" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1462" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1463" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1464" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1465" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1466" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1467" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1468" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1469" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1470" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1471" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1472" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1473" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1474" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1475" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1476" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1477" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1478" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1479" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1480" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1481" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1482" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1483" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1484" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1485" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1486" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1487" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="Hoard" type="mixed" tile="1488">
   <wangcolor name="Hoard" color="#f2c14e" tile="1551" probability="1" />
   <wangtile tileid="1489" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1490" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1491" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1492" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1493" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1494" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1495" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1496" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1497" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1498" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1499" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1500" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1501" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1502" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1503" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1504" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1505" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1506" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1507" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1508" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1509" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1510" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1511" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1512" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1513" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1514" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1515" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1516" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1517" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1518" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1519" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1520" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1521" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1522" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1523" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1524" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1525" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1526" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1527" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1528" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1529" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1530" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1531" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1532" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1533" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1534" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1535" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1536" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1537" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1538" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1539" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1540" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1541" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1542" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1543" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1544" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1545" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1546" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1547" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1548" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1549" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1550" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1551" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="Runner" type="edge" tile="1552">
   <wangcolor name="Runner" color="#f2c14e" tile="1567" probability="1" />
   <wangtile tileid="1553" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1554" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1555" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1556" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1557" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1558" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1559" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1560" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1561" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1562" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1563" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1564" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1565" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1566" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1567" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="Wide_bridge" type="edge" tile="1568">
   <wangcolor name="Wide_bridge" color="#f2c14e" tile="1583" probability="1" />
   <wangtile tileid="1569" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1570" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1571" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1572" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1573" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1574" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1575" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1576" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1577" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1578" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1579" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1580" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1581" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1582" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1583" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
 </wangsets>
</tileset>
